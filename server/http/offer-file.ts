import { signedUrl } from '../core/signed-urls';
import type { ExportFile, RequestScope } from './route';

/** Keeps a file for a while, and gives the URL that downloads it. */
export async function offerFile(scope: RequestScope, { name, bytes }: ExportFile): Promise<{ url: string }> {
  const { key } = await scope.services.blobs.put(
    'exports',
    typeof bytes === 'function' ? await bytes(scope) : bytes,
  );
  return { url: signedUrl(scope, { shelf: 'exports', key, name }) };
}
