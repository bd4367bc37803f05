// A record's plain list of files, kept in a table of links.
import { sql } from 'kysely';
import type { StoredFile } from '@shared/api/platform/files';
import { releaseFiles } from '../../core/files';
import { linkedIds, replaceLinks, type Link, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { TablesWith } from '../../db/tables';
import type { RequestScope } from '../../http/route';
import { presentFile } from './queries';

interface Attachments {
  attachFiles: (scope: Scope, ownerId: number, files: { id: number }[]) => Promise<void>;
  detachFile: (scope: Scope, ownerId: number, fileId: number) => Promise<void>;
  /** Loads the attachments of many records at once, and returns the look-up. */
  loadAttachments: (scope: RequestScope, ownerIds: number[]) => Promise<(id: number) => StoredFile[]>;
}

export const attachmentsIn = <Table extends TablesWith<{ file_id: number }>>(
  link: Link<Table>,
): Attachments => ({
  async attachFiles(scope, ownerId, files) {
    const attached = await linkedIds(scope, link, ownerId);
    await replaceLinks(scope, link, ownerId, [...attached, ...files.map(({ id }) => id)]);
  },

  async detachFile(scope, ownerId, fileId) {
    const attached = await linkedIds(scope, link, ownerId);
    found(attached.find((id) => id === fileId));
    await replaceLinks(
      scope,
      link,
      ownerId,
      attached.filter((id) => id !== fileId),
    );
    await releaseFiles(scope, [fileId]);
  },

  async loadAttachments(scope, ownerIds) {
    const owner = `links.${link.owner.column}`;
    const { rows } = await sql<Row<'files'> & { owner_id: number }>`
      select files.*, ${sql.ref(owner)} as owner_id
      from ${sql.table(link.table)} as links join files on files.id = links.file_id
      where ${isAmong(owner, ownerIds)} order by files.id`.execute(scope.db);
    const byOwner = Map.groupBy(rows, (row) => row.owner_id);
    return (id) => (byOwner.get(id) ?? []).map((row) => presentFile(scope, row));
  },
});
