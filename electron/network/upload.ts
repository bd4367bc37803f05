import { buffer } from 'node:stream/consumers';
import type { Readable } from 'node:stream';
import { net, type IncomingMessage, type Session } from 'electron';
import type { UploadWatcher } from '@shared/client/ports';

const POLL_MS = 1000;

async function toResponse(reply: IncomingMessage): Promise<Response> {
  const body = await buffer(reply as unknown as Readable);
  const headers = { 'Content-Type': String(reply.headers['content-type'] ?? '') };
  return new Response(body.length > 0 ? body : null, { status: reply.statusCode, headers });
}

/** Like `session.fetch`, with no credentials and no redirect followed, but it reports progress. */
export async function upload(
  session: Session,
  url: string,
  { method, headers, body, signal, onBytesSent }: RequestInit & UploadWatcher,
): Promise<Response> {
  const encoded = new Request(url, { method, headers, body });
  const bytes = Buffer.from(await encoded.arrayBuffer());
  signal?.throwIfAborted();
  const request = net.request({
    session,
    url,
    method,
    headers: Object.fromEntries(encoded.headers),
    credentials: 'omit',
    redirect: 'manual',
  });
  let sent = 0;
  const poll = setInterval(() => {
    const { current } = request.getUploadProgress();
    if (current > sent) onBytesSent();
    sent = current;
  }, POLL_MS);
  return new Promise<Response>((resolve, reject) => {
    signal?.addEventListener('abort', () => {
      reject(signal.reason as Error);
      request.abort();
    });
    request.on('error', reject);
    request.on('response', (reply) => void toResponse(reply).then(resolve, reject));
    request.end(bytes);
  }).finally(() => clearInterval(poll));
}
