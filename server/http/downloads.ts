import { open } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { App } from '../core/app';
import { refusal } from '../core/refusals';
import { readDownloadUrl } from '../core/signed-urls';
import type { Http } from './caller';

const EXPORT_TYPES: Record<string, string> = {
  '.xlsx': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  '.csv': 'text/csv; charset=utf-8',
  '.pdf': 'application/pdf',
};

const CHUNK_BYTES = 512 * 1024;

// The type of an upload is the sender's word, so only those that an <img> shows are repeated.
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp|svg\+xml)$/;

function contentDisposition(name: string): string {
  const encoded = encodeURIComponent(name).replaceAll(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${name.replaceAll(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded}`;
}

async function describe(app: App, http: Http): Promise<{ file: string; name: string; type?: string } | null> {
  const scope = await app.read();
  const link = readDownloadUrl(scope, http.req.url);
  if (!link) return null;
  const file = app.services.blobs.path(link.shelf, link.key);
  const isValid = link.signed && !link.expired;
  if (link.shelf === 'exports') {
    const name = http.req.param('name') ?? '';
    return isValid ? { file, name, type: EXPORT_TYPES[path.extname(name)] } : null;
  }
  const row = await scope.db
    .selectFrom('files')
    .selectAll()
    .where('storage_key', '=', link.key)
    .executeTakeFirst();
  if (!row || !(isValid || row.public)) return null;
  return { file, name: row.name, type: IMAGE_TYPE.test(row.type) ? row.type : undefined };
}

/** Serves a signed URL. Everything goes as an attachment in a sandbox, so that no uploaded script can run. */
export async function serveDownload(app: App, http: Http): Promise<Response> {
  const download = await describe(app, http);
  const handle = download && (await open(download.file).catch(() => null));
  if (!download || !handle) throw refusal(404, 'LINK_EXPIRED');
  const headers = {
    'Content-Type': download.type ?? 'application/octet-stream',
    'Content-Length': String((await handle.stat()).size),
    'Content-Disposition': contentDisposition(download.name),
    'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    'Cache-Control': 'private, max-age=300',
  };
  if (http.req.method !== 'HEAD')
    return http.body(
      Readable.toWeb(handle.createReadStream({ highWaterMark: CHUNK_BYTES })) as ReadableStream,
      200,
      headers,
    );
  await handle.close();
  return http.body(null, 200, headers);
}
