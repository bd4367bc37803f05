import { leads } from '@shared/api/sales/leads';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { recordRoutes } from '../../http/record-routes';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { readOpportunity } from '../opportunities/queries';
import { convertLead } from './convert';
import { leadStatuses } from './lookups';
import { listLeads, readLead } from './queries';

export const routes = [
  ...recordRoutes(leads, 'leads', { list: listLeads, read: readLead }),

  lookupRoute(leads.statuses, leadStatuses),

  route(leads.convert, async (context) => {
    if (!can(context, 'leads.update')) throw forbidden();
    return readOpportunity(context, await convertLead(context, context.params.id));
  }),
];
