import { leads } from '@shared/api/sales/leads';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { readOpportunity } from '../opportunities/queries';
import { withPlanner } from '../prospects/steps';
import { convertLead } from './convert';
import { leadStatuses } from './lookups';
import { listLeads, readLead } from './queries';

export const routes = [
  route(leads.list, (context) => listLeads(context, context.query)),

  route(leads.show, (context) => readLead(context, context.params.id)),

  route(leads.create, async (context) => {
    const { id } = await insertRecord(context, 'leads', withPlanner(context, context.body));
    return readLead(context, id);
  }),

  route(leads.update, async (context) => {
    const stored = await lockRecord(context, 'leads', context.params.id);
    await updateRecord(context, 'leads', stored.id, withPlanner(context, context.body, stored));
    return readLead(context, stored.id);
  }),

  route(leads.remove, async (context) => {
    await deleteRecord(context, 'leads', context.params.id);
    return REMOVED;
  }),

  lookupRoute(leads.statuses, leadStatuses),

  route(leads.convert, async (context) => {
    if (!can(context, 'leads.update')) throw forbidden();
    return readOpportunity(context, await convertLead(context, context.params.id));
  }),
];
