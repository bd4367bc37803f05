import type { Updateable } from 'kysely';
import type { ImportStatus } from '@shared/api/imports/imports';
import type { ImportCounts } from '@shared/api/imports/outcome';
import { claim } from '../core/claims';
import { releaseFiles } from '../core/files';
import { conflict } from '../core/refusals';
import type { Scope } from '../core/scope';
import type { ImportColumns } from '../db/tables/imports';
import type { ImportRow } from './queries';

/** Changes an import only if it is still in one of these states. */
export const advance = (
  scope: Scope,
  id: number,
  from: ImportStatus[],
  fields: Updateable<ImportColumns>,
): Promise<ImportRow | undefined> =>
  claim(scope, 'imports', { id, status: from }, { ...fields, updated_at: scope.now });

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
