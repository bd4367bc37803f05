import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { files, StoredFile } from '@shared/api/platform/files';
import { toWallTime } from '@shared/domain/time';
import { findRecord, type Row } from '../../core/records';
import { forbidden, found } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { signedUrl, unsignedUrl } from '../../core/signed-urls';
import { isAmong, paginate, refine } from '../../db/lists';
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

export async function ownFile(scope: SignedInScope, id: number): Promise<Row<'files'>> {
  const file = found(await findRecord(scope, 'files', id));
  if (file.user_id !== scope.actor.id) throw forbidden();
  return file;
}

export function listOwnFiles(
  scope: RequestScope & SignedInScope,
  query: Query<typeof files.list>,
): Promise<Page<StoredFile>> {
  const rows = refine(scope.db.selectFrom('files').selectAll(), query, {
    search: ['name'],
    filters: { user_id: scope.actor.id },
    sorts: { name: { text: 'name' }, created_at: 'created_at', id: 'id' },
    defaultSort: { key: 'id', direction: 'desc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentFile(scope, row)));
}
