import { opportunityParticipants, orderParticipants } from '@shared/api/sales/participants';
import { partRoutes } from '../../http/part-routes';
import { lookupRoute } from '../../platform/lookups/list-route';
import { OF_OPPORTUNITY } from '../opportunities/changes';
import { OF_ORDER } from '../orders/changes';
import { participantTypes } from './lookups';
import { readParticipants } from './queries';

export const routes = [
  ...partRoutes(opportunityParticipants, {
    table: 'opportunity_participants',
    owner: OF_OPPORTUNITY,
    read: async (scope, opportunity_id) =>
      (await readParticipants(scope, 'opportunity', opportunity_id)).map((row) => ({
        ...row,
        opportunity_id,
      })),
  }),

  ...partRoutes(orderParticipants, {
    table: 'order_participants',
    owner: OF_ORDER,
    read: async (scope, service_order_id) =>
      (await readParticipants(scope, 'order', service_order_id)).map((row) => ({ ...row, service_order_id })),
  }),

  lookupRoute(opportunityParticipants.types, participantTypes),

  lookupRoute(orderParticipants.types, participantTypes),
];
