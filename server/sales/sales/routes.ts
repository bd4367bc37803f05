import { sales } from '@shared/api/sales/sales';
import { REMOVED } from '../../core/present';
import { deleteRecord } from '../../core/records';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { createSale, updateSale } from './changes';
import { sellOpportunity } from './convert';
import { saleStatuses } from './lookups';
import { listSales, readSale } from './queries';

export const routes = [
  route(sales.list, (context) => listSales(context, context.query)),

  route(sales.show, (context) => readSale(context, context.params.id)),

  route(sales.create, async (context) => readSale(context, await createSale(context, context.body))),

  route(sales.update, async (context) => {
    await updateSale(context, context.params.id, context.body);
    return readSale(context, context.params.id);
  }),

  route(sales.remove, async (context) => {
    await deleteRecord(context, 'sales', context.params.id);
    return REMOVED;
  }),

  lookupRoute(sales.statuses, saleStatuses),

  route(sales.fromOpportunity, async (context) => {
    if (!can(context, 'opportunities.show')) throw forbidden();
    if (context.body.client_id && !can(context, 'opportunities.update')) throw forbidden();
    return readSale(context, await sellOpportunity(context, context.params.id, context.body));
  }),
];
