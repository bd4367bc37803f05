import { orderAttachments, orderItems } from '@shared/api/sales/order-parts';
import { partRoutes } from '../../http/part-routes';
import { fileIdOf } from '../../platform/files/changes';
import { lineColumns } from '../lines';
import { ownFileId, readAttachments } from './attachments';
import { OF_ORDER } from './changes';
import { readOrderItems } from './queries';

export const routes = [
  ...partRoutes(orderItems, {
    table: 'order_items',
    owner: OF_ORDER,
    read: (scope, orderId) => readOrderItems(scope, [orderId]),
    columns: (_scope, sent, stored) => lineColumns(sent, stored),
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
