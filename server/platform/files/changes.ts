import { insertRecord, type Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readDownloadUrl } from '../../core/signed-urls';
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

/** A URL field as its `file_id` column: left out it keeps the file, and null takes it off. */
export const fileIdOf = async (
  scope: Scope,
  field: string,
  url: string | null | undefined,
): Promise<number | null | undefined> =>
  typeof url === 'string' ? (await resolveFileUrl(scope, field, url)).id : url;
