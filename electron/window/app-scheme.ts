import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { protocol } from 'electron';
import { getMimeType } from 'hono/utils/mime';
import { APP_ORIGIN, APP_SCHEME, IMAGE_PATH } from '@shared/client/bridge';
import { bundled } from '../app/paths';

/** Styles may be inline because Mantine sets the company's colours at run time. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function serveAppScheme(serveImage: (url: string) => Promise<Response>): void {
  protocol.handle(APP_SCHEME, ({ url }) => {
    if (!url.startsWith(`${APP_ORIGIN}/`)) return new Response(null, { status: 404 });
    const { pathname, searchParams } = new URL(url);
    if (pathname === IMAGE_PATH) return serveImage(searchParams.get('url') ?? '');
    // Any path that names no file is one of the renderer's routes.
    return serveFile(path.extname(pathname) ? pathname : '/index.html');
  });
}

/** The path is left escaped, and the URL parser has resolved its dots, so it cannot leave the folder. */
async function serveFile(pathname: string): Promise<Response> {
  const content = await readFile(bundled('renderer', pathname)).catch(() => null);
  if (!content) return new Response(null, { status: 404 });
  const headers = {
    'Content-Type': getMimeType(pathname) ?? 'application/octet-stream',
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(content, { headers });
}
