import type { BodyInput, Endpoint, Method, Params, QueryInput } from './endpoint';
import type { FieldError } from './validate';

export interface Upload {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A call as plain data, so that it can cross processes. */
export interface WireRequest {
  method: Method;
  /** Relative to `/v1/`, with its query string. */
  path: string;
  body?: unknown;
  files?: Upload[];
  idempotencyKey?: string;
}

/** Failures cross processes as data, because a thrown error keeps only its message. */
export interface Failure {
  /** The HTTP status, or 0 when there was no answer. */
  status: number;
  code: string;
  message: string;
  fields: FieldError[];
}

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export type CallInput<E extends Endpoint> = { query?: QueryInput<E> } & Pick<
  LooseInput,
  'idempotencyKey' | 'expected'
> &
  ([keyof Params<E>] extends [never] ? { params?: undefined } : { params: Params<E> }) &
  (E extends { body: unknown } ? { body: BodyInput<E> } : { body?: undefined }) &
  (E extends { upload: true } ? { files: Upload[] } : { files?: undefined });

/** A call's input where the endpoint is not known statically, as in the shared hooks. */
export interface LooseInput {
  params?: object;
  query?: unknown;
  body?: unknown;
  /** The stored values that an edit replaces. */
  expected?: Record<string, unknown>;
  files?: Upload[];
  idempotencyKey?: string;
}

function queryString(query: unknown): string {
  const pairs = Object.entries(query ?? {}).flatMap(([key, values]: [string, unknown]) =>
    [values]
      .flat()
      .filter((value) => value !== undefined && value !== null && value !== '')
      .map((value) => `${encodeURIComponent(key)}=${encodeURIComponent(value as string)}`),
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

export function buildRequest<E extends Endpoint>(endpoint: E, input: CallInput<E>): WireRequest {
  const { params = {}, query, expected, files, idempotencyKey, ...rest }: LooseInput = input;
  const body = expected ? { ...(rest.body as object), expected } : rest.body;
  const path = endpoint.path.replaceAll(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(Reflect.get(params, name) as string),
  );
  return { method: endpoint.method, path: path + queryString(query), body, files, idempotencyKey };
}
