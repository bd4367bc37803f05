import { sales } from '@shared/api/sales/sales';
import { toInstant } from '@shared/domain/time';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { sellOpportunity } from './convert';
import { saleStatuses } from './lookups';
import { listSales, readSale } from './queries';

export const routes = [
  route(sales.list, (context) => listSales(context, context.query)),

  route(sales.show, (context) => readSale(context, context.params.id)),

  route(sales.create, async (context) => {
    const { datetime, ...fields } = context.body;
    const sold_at = datetime ? toInstant(datetime, context.zone) : context.now;
    return readSale(context, (await insertRecord(context, 'sales', { ...fields, sold_at })).id);
  }),

  route(sales.update, async (context) => {
    const { datetime, ...fields } = context.body;
    const sold_at = datetime ? toInstant(datetime, context.zone) : undefined;
    await updateRecord(context, 'sales', context.params.id, { ...fields, sold_at });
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
