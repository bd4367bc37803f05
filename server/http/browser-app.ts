import { existsSync } from 'node:fs';
import path from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';

// In a browser the page itself asks the two postal-code services. Mantine sets its theme in inline styles.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob: https:",
  "font-src 'self' data:",
  "connect-src 'self' https://viacep.com.br https://brasilapi.com.br",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the renderer's bundle, and its page for every route. */
export function serveBrowserApp(server: Hono<{ Bindings: HttpBindings }>, root: string): void {
  const page = path.join(root, 'index.html');
  if (!existsSync(page)) return;
  server.get('*', async (http, next) => {
    const isHashedAsset = http.req.path.startsWith('/assets/');
    http.header('Content-Security-Policy', POLICY);
    http.header('Cache-Control', isHashedAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    await next();
  });
  server.get('*', serveStatic({ root }));
  server.get('/assets/*', (http) => http.body(null, 404, { 'Cache-Control': 'no-store' }));
  server.get('*', serveStatic({ path: page }));
}
