import { ERRORS } from '@shared/api/core/errors';
import { LIMITS } from '@shared/api/core/limits';
import type { Fetch } from '@shared/client/ports';

/** The server answered, but not with the file. */
export class DownloadRefused extends Error {}

const PROGRESS_GAP_MS = 100;

/** A file's chunks, without the token. A large file may take any time, but may not stall. */
export async function* transfer(
  fetch: Fetch,
  url: string,
  cancelled: AbortSignal,
  onProgress: (received: number, total: number | null) => void,
): AsyncGenerator<Uint8Array> {
  const stalled = new AbortController();
  const signal = AbortSignal.any([cancelled, stalled.signal]);
  const limit = setTimeout(
    () => stalled.abort(new DOMException('Stalled', 'TimeoutError')),
    LIMITS.requestTimeoutMs,
  );
  try {
    onProgress(0, null);
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) {
      const isGone = [400, 401, 403, 404, 410].includes(response.status);
      throw new DownloadRefused(isGone ? ERRORS.LINK_EXPIRED : `${ERRORS.UNKNOWN} (HTTP ${response.status})`);
    }
    // A compressed reply's length is not the file's.
    const total = response.headers.has('Content-Encoding')
      ? null
      : Number(response.headers.get('Content-Length')) || null;
    let [received, reportedAt] = [0, 0];
    for await (const chunk of response.body.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), {
      signal,
    })) {
      limit.refresh();
      received += chunk.byteLength;
      if (Date.now() - reportedAt >= PROGRESS_GAP_MS) {
        reportedAt = Date.now();
        onProgress(received, total);
      }
      yield chunk;
    }
    if (total !== null && received < total) throw new Error('ERR_CONTENT_LENGTH_MISMATCH');
  } finally {
    clearTimeout(limit);
    // Ends the request too when it is the disk that failed.
    stalled.abort();
  }
}
