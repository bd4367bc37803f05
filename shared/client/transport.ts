import { createFetch } from 'ofetch';
import type { Endpoint, Reply } from '../api/core/endpoint';
import { LIMITS, uploadLimit, uploadTooLarge } from '../api/core/limits';
import { buildRequest, type CallInput, type Result, type WireRequest } from '../api/core/request';
import { networkFailure, notAnApi, REDIRECTED } from './network-failures';
import type { Fetch } from './ports';
import { normaliseReply, refusal } from './replies';
import { fail, isRecord, ok } from './results';
import { apiUrl } from './server-address';

export type Send = (request: WireRequest) => Promise<Result<unknown>>;

export interface Destination {
  serverUrl: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

export type Transport = (destination: Destination, request: WireRequest) => Promise<Result<unknown>>;

export const call = <E extends Endpoint>(
  send: Send,
  endpoint: E,
  input: CallInput<E>,
): Promise<Result<Reply<E>>> => send(buildRequest(endpoint, input)) as Promise<Result<Reply<E>>>;

export const createHttp = (fetch: Fetch): ReturnType<typeof createFetch> =>
  createFetch({ fetch: fetch as typeof globalThis.fetch, defaults: { retry: false } });

/** Aborts after `ms`, counted anew from each `extend`. */
function startDeadline(ms: number): { signal: AbortSignal; extend: () => void; clear: () => void } {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const clear = (): void => clearTimeout(timer);
  function extend(): void {
    clear();
    timer = setTimeout(() => controller.abort(new DOMException('No progress', 'TimeoutError')), ms);
  }
  extend();
  return { signal: controller.signal, extend, clear };
}

export function createTransport(fetch: Fetch): Transport {
  const http = createHttp(fetch);
  return async ({ serverUrl, headers, timeoutMs = LIMITS.requestTimeoutMs }, request) => {
    const url = apiUrl(serverUrl, request.path);
    if (!url) return fail('BAD_PATH', 'Este caminho não pertence à API do servidor.', 400);
    const limit = uploadLimit(request.path);
    const oversized = request.files?.find((file) => file.bytes.byteLength > limit);
    if (oversized) return fail('TOO_LARGE', uploadTooLarge(oversized.name, limit), 413);
    const { signal, extend, clear } = startDeadline(timeoutMs);
    try {
      const response = await http.raw(url, {
        method: request.method,
        body: encodeBody(request),
        headers: {
          Accept: 'application/json',
          // After that the app shows the progress of a recomputation, rather than wait for its end.
          Prefer: 'wait=3',
          ...(request.idempotencyKey && { 'Idempotency-Key': request.idempotencyKey }),
          ...headers,
        },
        // Following a redirect could carry the token, or a password, to another host.
        redirect: 'manual',
        // Unlike ofetch's `timeout`, this also covers a body that stalls.
        signal,
        ...(request.files && { onBytesSent: extend }),
        responseType: 'text',
        ignoreResponseError: true,
      });
      return readReply(request, response, response._data ?? '');
    } catch (error) {
      return networkFailure(error);
    } finally {
      clear();
    }
  };
}

function encodeBody({ body, files }: WireRequest): FormData | object | undefined {
  if (!files) return typeof body === 'object' && body !== null ? body : undefined;
  const form = new FormData();
  for (const [name, value] of Object.entries(isRecord(body) ? body : {})) {
    if (value === undefined || value === null) continue;
    form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  for (const { name, type, bytes } of files) form.append('files[]', new Blob([bytes], { type }), name);
  return form;
}

function readReply(request: WireRequest, response: Response, text: string): Result<unknown> {
  const { status } = response;
  if (response.type === 'opaqueredirect' || (status >= 300 && status < 400))
    return fail('UNREACHABLE', REDIRECTED);
  if (!response.ok) return refusal(status, parseJson(text));
  if (response.headers.get('Content-Type')?.startsWith('text/csv')) return ok(text);
  const body = text === '' ? null : parseJson(text);
  return body === undefined ? notAnApi() : ok(normaliseReply(request, body));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
