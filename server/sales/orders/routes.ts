import { orders } from '@shared/api/sales/orders';
import { REMOVED } from '../../core/present';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { createOrder, deleteOrder, orderFromSale, updateOrder } from './changes';
import { orderStatuses } from './lookups';
import { listOrders, readOrder } from './queries';

export const routes = [
  route(orders.list, (context) => listOrders(context, context.query)),

  route(orders.show, (context) => readOrder(context, context.params.id)),

  route(orders.create, async (context) => readOrder(context, await createOrder(context, context.body))),

  ...[orders.update, orders.changeStatus].map((endpoint) =>
    route(endpoint, async (context) => {
      await updateOrder(context, context.params.id, context.body);
      return readOrder(context, context.params.id);
    }),
  ),

  route(orders.remove, async (context) => {
    await deleteOrder(context, context.params.id);
    return REMOVED;
  }),

  lookupRoute(orders.statuses, orderStatuses),

  route(orders.ofSale, async (context) => {
    const sale = found(await findRecord(context, 'sales', context.params.id));
    return listOrders(context, { ...context.query, sale_id: sale.id });
  }),

  route(orders.fromSale, async (context) =>
    readOrder(context, await orderFromSale(context, context.params.id, context.body)),
  ),
];
