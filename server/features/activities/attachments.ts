import type { StoredFile } from '@shared/api/files';
import { linkedIds, replaceLinks, type Link } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { releaseFiles } from '../files/changes';
import { presentFile } from '../files/queries';

export const ACTIVITY_FILES: Link<'activity_files'> = {
  table: 'activity_files',
  owner: { table: 'activities', column: 'activity_id' },
  column: 'file_id',
  field: 'attachments',
};

export async function attachFiles(scope: Scope, activityId: number, files: { id: number }[]): Promise<void> {
  const attached = await linkedIds(scope, ACTIVITY_FILES, activityId);
  await replaceLinks(scope, ACTIVITY_FILES, activityId, [...attached, ...files.map(({ id }) => id)]);
}

export async function detachFile(scope: Scope, activityId: number, fileId: number): Promise<void> {
  const attached = await linkedIds(scope, ACTIVITY_FILES, activityId);
  found(attached.find((id) => id === fileId));
  await replaceLinks(
    scope,
    ACTIVITY_FILES,
    activityId,
    attached.filter((id) => id !== fileId),
  );
  await releaseFiles(scope, [fileId]);
}

/** Loads the attachments of many activities at once, and returns the look-up. */
export async function loadAttachments(
  scope: RequestScope,
  activityIds: number[],
): Promise<(id: number) => StoredFile[]> {
  const rows = await scope.db
    .selectFrom('activity_files')
    .innerJoin('files', 'files.id', 'activity_files.file_id')
    .selectAll('files')
    .select('activity_id')
    .where(isAmong('activity_id', activityIds))
    .orderBy('files.id')
    .execute();
  const byActivity = Map.groupBy(rows, (row) => row.activity_id);
  return (id) => (byActivity.get(id) ?? []).map((row) => presentFile(scope, row));
}
