import { orderAttachments, orderItems } from '@shared/api/sales/order-parts';
import { findRecord } from '../../core/records';
import { forbidden, found } from '../../core/refusals';
import { can } from '../../core/scope';
import { partRoutes } from '../../http/part-routes';
import { route } from '../../http/route';
import { fileIdOf } from '../../platform/files/changes';
import { lineColumns } from '../lines';
import { ownFileId, readAttachments } from './attachments';
import { OF_ORDER } from './changes';
import { matchCopy } from './copies';
import { readOrderItems } from './queries';

export const routes = [
  ...partRoutes(orderItems, {
    table: 'order_items',
    owner: OF_ORDER,
    read: (scope, orderId) => readOrderItems(scope, [orderId]),
    columns: (_scope, sent, stored) => lineColumns(sent, stored),
  }),

  route(orderItems.matchSale, async (context) => {
    if (!can(context, 'sale.show')) throw forbidden();
    const { params, body } = context;
    const row = await findRecord(context, 'order_items', params.id);
    const copy = found(row?.service_order_id === params.orderId ? row : undefined);
    await matchCopy(context, copy.sale_item_id, { changing: 'order', shown: body.difference });
    return { message: 'Pedido Atualizado' };
  }),

  ...partRoutes(orderAttachments, {
    table: 'order_attachments',
    owner: OF_ORDER,
    columns: async (scope, { description, url, file_id }) => ({
      description,
      file_id: (await fileIdOf(scope, 'url', url)) ?? (await ownFileId(scope, file_id)),
    }),
    read: readAttachments,
  }),
];
