import { searchWords } from '@shared/domain/search';
import { signedUrl } from '../core/signed-urls';
import type { ExportFile, RequestScope } from './route';

/** A person's or a client's name, fit for a file's name on any system. */
export const fileNamePart = (name: string): string =>
  searchWords(name)
    .map((word) => word.replaceAll(/[^\w-]/g, ''))
    .filter(Boolean)
    .join('-')
    .slice(0, 60);

/** Keeps a file for a while, and gives the URL that downloads it. */
export async function offerFile(scope: RequestScope, { name, bytes }: ExportFile): Promise<{ url: string }> {
  const { key } = await scope.services.blobs.put(
    'exports',
    typeof bytes === 'function' ? await bytes(scope) : bytes,
  );
  return { url: signedUrl(scope, { shelf: 'exports', key, name }) };
}
