import type { Fetch, UploadWatcher } from '@shared/client/ports';

/** It follows a redirect, but the page's content policy lets none lead to an unknown host. */
function upload(
  url: string,
  { method = 'POST', headers, body, signal, onBytesSent }: RequestInit & UploadWatcher,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', onBytesSent);
    request.addEventListener('load', () =>
      resolve(new Response(request.responseText || null, { status: request.status })),
    );
    request.addEventListener('error', () => reject(new TypeError('The upload failed')));
    signal?.addEventListener('abort', () => {
      reject(signal.reason as Error);
      request.abort();
    });
    request.send(body as FormData);
  });
}

export const browserFetch: Fetch = (url, { onBytesSent, ...init } = {}) =>
  onBytesSent ? upload(url, { ...init, onBytesSent }) : fetch(url, init);
