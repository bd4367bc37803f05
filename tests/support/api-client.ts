import * as v from 'valibot';
import { expect } from 'vitest';
import type { Endpoint, ExportFormat, Reply } from '@shared/api/core/endpoint';
import { page } from '@shared/api/core/lists';
import { buildRequest, type CallInput, type Upload, type WireRequest } from '@shared/api/core/request';

export const upload = (name: string, content: string | Uint8Array, type = 'text/plain'): Upload => ({
  name,
  type,
  bytes: new Uint8Array(Buffer.from(content)),
});

function encodeBody({ body, files }: WireRequest) {
  if (!files) return body === undefined ? undefined : JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of Object.entries(body ?? {})) form.append(name, String(value));
  for (const { name, type, bytes } of files) form.append('files[]', new Blob([bytes], { type }), name);
  return form;
}

/** Calls the server over HTTP. Inputs are loosely typed in tests, so that bad ones can be sent. */
export function apiClient(url: string, token?: string) {
  async function raw(request: WireRequest, headers: Record<string, string> = {}) {
    const response = await fetch(`${url}/v1/${request.path}`, {
      method: request.method,
      body: encodeBody(request),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(request.idempotencyKey && { 'idempotency-key': request.idempotencyKey }),
        ...(!request.files && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  const send = (endpoint: Endpoint, input: object = {}) => raw(buildRequest(endpoint, input as never));

  /** Expects success, and a reply with exactly the declared fields. */
  async function call<E extends Endpoint>(endpoint: E, input?: CallInput<E>): Promise<Reply<E>> {
    const { status, body } = await send(endpoint, input);
    expect(status, `${endpoint.method} ${endpoint.path}: ${JSON.stringify(body)}`).toBe(
      endpoint.status ?? 200,
    );
    const declared = endpoint.picker
      ? v.union([endpoint.response, page(endpoint.picker)])
      : endpoint.response;
    expect(body).toEqual(v.parse(declared, body));
    return body;
  }

  /** Expects a 400, and gives its messages by field. */
  async function faults(endpoint: Endpoint, input: object = {}): Promise<Record<string, string>> {
    const { status, body } = await send(endpoint, input);
    expect(status, JSON.stringify(body)).toBe(400);
    return Object.fromEntries(body.map(({ field, message }) => [field, message]));
  }

  /** Asks for an export and downloads it with no header, as a browser tab would. */
  async function exported(
    endpoint: Endpoint,
    format: ExportFormat,
    input: { query?: object; [part: string]: unknown } = {},
  ) {
    const { status, body } = await send(endpoint, { ...input, query: { ...input.query, export: format } });
    expect(status, JSON.stringify(body)).toBe(200);
    return download(body.url);
  }

  return { raw, send, call, faults, exported };
}

export async function download(url: string): Promise<Buffer> {
  const response = await fetch(url);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

export type ApiClient = ReturnType<typeof apiClient>;
