import { deleteRecord, type RecordTable } from './records';
import { Refusal } from './refusals';
import type { Scope } from './scope';

export async function deleteFile(scope: Scope, id: number): Promise<void> {
  const { storage_key } = await deleteRecord(scope, 'files', id);
  scope.afterCommit(() => scope.services.blobs.retire(storage_key));
}

/** Deletes the files that a record let go of, except those that another record still uses. */
export async function releaseFiles(scope: Scope, ids: (number | null)[]): Promise<void> {
  for (const id of new Set(ids)) {
    if (id === null) continue;
    await deleteFile(scope, id).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** The files' ids must be read first, since the rows that name them go with the record. */
export async function deleteWithFiles(
  scope: Scope,
  table: RecordTable,
  id: number,
  fileIds: (number | null)[],
): Promise<void> {
  await deleteRecord(scope, table, id);
  await releaseFiles(scope, fileIds);
}
