import { LIMITS } from '@shared/api/core/limits';
import type { Fetch } from '@shared/client/ports';
import { parseUrl } from '@shared/client/server-address';

/** Images only, without the token, from the server or from https: another server may keep logos elsewhere. */
export async function fetchImage(
  fetch: Fetch,
  address: string,
  serverOrigin: string | null,
): Promise<Response> {
  const url = parseUrl(address);
  if (!url || (url.origin !== serverOrigin && url.protocol !== 'https:'))
    return new Response(null, { status: 403 });
  const reply = await fetch(url.href, { signal: AbortSignal.timeout(LIMITS.requestTimeoutMs) }).catch(
    () => null,
  );
  const type = reply?.headers.get('Content-Type') ?? '';
  if (!reply?.ok || !type.startsWith('image/')) {
    void reply?.body?.cancel();
    return new Response(null, { status: 404 });
  }
  const headers = {
    'Content-Type': type,
    // An SVG can hold scripts, and this one is served from the app's own origin.
    'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(reply.body, { headers });
}
