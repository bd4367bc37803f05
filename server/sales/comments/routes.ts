// What people write on opportunities and orders.
import { COMMENT_TYPE, opportunityInteractions, orderInteractions } from '@shared/api/sales/comments';
import { partRoutes } from '../../http/part-routes';
import { OF_OPPORTUNITY } from '../opportunities/changes';
import { OF_ORDER } from '../orders/changes';
import { readOpportunityComments, readOrderComments } from './queries';

export const routes = [
  ...partRoutes(opportunityInteractions, {
    table: 'opportunity_interactions',
    owner: OF_OPPORTUNITY,
    columns: ({ actor }, { text, type_id }) => ({
      text,
      type_id: type_id ?? COMMENT_TYPE,
      user_id: actor.id,
    }),
    read: readOpportunityComments,
  }),

  ...partRoutes(orderInteractions, {
    table: 'order_interactions',
    owner: OF_ORDER,
    columns: ({ actor }, { text }) => ({ text, user_id: actor.id }),
    read: readOrderComments,
  }),
];
