import type { Updateable } from 'kysely';
import type { ImportCounts, ImportStatus } from '@shared/api/imports/imports';
import { releaseFiles } from '../core/files';
import { conflict } from '../core/refusals';
import type { Scope } from '../core/scope';
import type { ImportColumns } from '../db/tables/imports';
import type { ImportRow } from './queries';

/** Changes an import only if it is still in one of these states, and tells whether it was. */
export async function advance(
  { db, now }: Scope,
  id: number,
  from: ImportStatus[],
  fields: Updateable<ImportColumns>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('imports')
    .set({ ...fields, updated_at: now })
    .where('id', '=', id)
    .where('status', 'in', from)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function dropFile(
  scope: Scope,
  { id, file_id }: Pick<ImportRow, 'id' | 'file_id'>,
): Promise<void> {
  await scope.db.updateTable('imports').set({ file_id: null }).where('id', '=', id).execute();
  await releaseFiles({ ...scope, unaudited: true }, [file_id]);
}

/** The last step of storing, so that a cancellation from any process until then rolls everything back. */
export async function endImport(scope: Scope, row: ImportRow, counts: ImportCounts): Promise<void> {
  const ended = await advance(scope, row.id, ['running'], {
    status: 'done',
    progress: 100,
    counts: JSON.stringify(counts),
  });
  if (!ended) throw conflict('A importação foi cancelada.');
  if (counts.refused === 0) await dropFile(scope, row);
}
