import type { StoredFile } from '@shared/api/platform/files';
import { deleteWithFiles } from '../../core/files';
import { findRecord, linkedIds, type Link } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { RequestScope } from '../../http/route';
import { attachmentsIn } from '../../platform/files/attachments';

const FILES: Link<'transaction_files'> = {
  table: 'transaction_files',
  owner: { table: 'transactions', column: 'transaction_id' },
  column: 'file_id',
  field: 'attachments',
};

export const attachments = attachmentsIn(FILES);

export async function readAttachments(scope: RequestScope, id: number): Promise<{ data: StoredFile[] }> {
  found(await findRecord(scope, 'transactions', id));
  return { data: (await attachments.loadAttachments(scope, [id]))(id) };
}

export async function deleteWithAttachments(scope: Scope, id: number): Promise<void> {
  await deleteWithFiles(scope, 'transactions', id, await linkedIds(scope, FILES, id));
}
