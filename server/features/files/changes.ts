import { deleteRecord, insertRecord, type Row } from '../../core/records';
import { invalid, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readDownloadUrl } from '../../core/signed-urls';
import { inSavepoint } from '../../db/savepoint';
import type { ReceivedFile } from '../../http/route';

/** Records the request's files, which would otherwise be deleted when it ends. */
export async function keepUploads(
  scope: Scope,
  uploads: ReceivedFile[],
  { isPublic = false } = {},
): Promise<Row<'files'>[]> {
  const rows = [];
  for (const upload of uploads) {
    const { key: storage_key, name, type, size } = upload;
    const owner = { user_id: scope.actor?.id, public: Number(isPublic) };
    rows.push(await insertRecord(scope, 'files', { storage_key, name, type, size, ...owner }));
    scope.afterCommit(() => void (upload.kept = true));
  }
  return rows;
}

/** The file behind a URL of ours that came back in a field. The signature, even expired, shows that we gave it out. */
export async function resolveFileUrl(scope: Scope, field: string, url: string): Promise<Row<'files'>> {
  const link = readDownloadUrl(scope, url);
  const file =
    link &&
    (await scope.db.selectFrom('files').selectAll().where('storage_key', '=', link.key).executeTakeFirst());
  if (file && (link.signed || file.public)) return file;
  throw invalid(field, 'Arquivo não encontrado. Envie-o novamente.', 'exists');
}

export async function deleteFile(scope: Scope, id: number): Promise<void> {
  const { storage_key } = await deleteRecord(scope, 'files', id);
  scope.afterCommit(() => scope.services.blobs.retire(storage_key));
}

/** Deletes the files that a record let go of, except those that another record still uses. */
export async function releaseFiles(scope: Scope, ids: (number | null)[]): Promise<void> {
  for (const id of new Set(ids)) {
    if (id === null) continue;
    await inSavepoint(scope.db, () => deleteFile(scope, id)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** A URL field as its `file_id` column: left out it keeps the file, and null takes it off. */
export const fileIdOf = async (
  scope: Scope,
  field: string,
  url: string | null | undefined,
): Promise<number | null | undefined> =>
  typeof url === 'string' ? (await resolveFileUrl(scope, field, url)).id : url;
