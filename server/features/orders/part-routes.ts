import { orderAttachments, orderItems } from '@shared/api/order-parts';
import { toWallTime } from '@shared/domain/time';
import { findRecord, missingReference } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import { partRoutes } from '../../http/part-routes';
import { fileIdOf } from '../files/changes';
import { loadFiles } from '../files/queries';
import { lineColumns } from '../sales/lines';
import { OF_ORDER } from './changes';
import { readOrderItems } from './queries';

/** An id alone proves no access, so it reaches only the caller's own uploads. */
async function ownFileId(scope: SignedInScope, id: number | null | undefined): Promise<number | null> {
  if (!id) return null;
  if ((await findRecord(scope, 'files', id))?.user_id !== scope.actor.id) throw missingReference('file_id');
  return id;
}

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
    async read(scope, orderId) {
      const rows = await scope.db
        .selectFrom('order_attachments')
        .select(['id', 'service_order_id', 'description', 'file_id', 'created_at'])
        .where('service_order_id', '=', orderId)
        .orderBy('id')
        .execute();
      const fileOf = await loadFiles(
        scope,
        rows.map(({ file_id }) => file_id),
      );
      return rows.map((row) => ({
        ...row,
        public: false,
        file: fileOf(row.file_id),
        url: fileOf(row.file_id)?.url ?? null,
        created_at: toWallTime(row.created_at, scope.zone),
      }));
    },
  }),
];
