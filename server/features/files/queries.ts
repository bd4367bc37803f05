import type { StoredFile } from '@shared/api/files';
import { toWallTime } from '@shared/domain/time';
import type { Row } from '../../core/records';
import { signedUrl, unsignedUrl } from '../../core/signed-urls';
import { isAmong } from '../../db/lists';
import type { RequestScope } from '../../http/route';

/** Its URL opens the file for whoever holds it: check access to the record first. */
export function presentFile(scope: RequestScope, row: Row<'files'>): StoredFile {
  const target = { shelf: 'files', key: row.storage_key, name: row.name } as const;
  return {
    id: row.id,
    name: row.name,
    type: row.type,
    size: row.size,
    url: row.public ? unsignedUrl(scope, target) : signedUrl(scope, target),
    created_at: toWallTime(row.created_at, scope.zone),
  };
}

/** Loads the files of many records at once, and returns the look-up. */
export async function loadFiles(
  scope: RequestScope,
  ids: (number | null)[],
): Promise<(id: number | null) => StoredFile | null> {
  const rows = await scope.db.selectFrom('files').selectAll().where(isAmong('id', ids)).execute();
  const byId = new Map<number | null, StoredFile>(rows.map((row) => [row.id, presentFile(scope, row)]));
  return (id) => byId.get(id) ?? null;
}
