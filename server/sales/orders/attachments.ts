import type { Reply } from '@shared/api/core/endpoint';
import type { orderAttachments } from '@shared/api/sales/order-parts';
import { toWallTime } from '@shared/domain/time';
import { findRecord, missingReference } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';

/** An id alone proves no access, so it reaches only the caller's own uploads. */
export async function ownFileId(scope: SignedInScope, id: number | null | undefined): Promise<number | null> {
  if (!id) return null;
  if ((await findRecord(scope, 'files', id))?.user_id !== scope.actor.id) throw missingReference('file_id');
  return id;
}

export async function readAttachments(
  scope: RequestScope,
  orderId: number,
): Promise<Reply<typeof orderAttachments.create>[]> {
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
}
