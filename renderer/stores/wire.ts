import { knownFields } from '@shared/api/core/additions';
import type { Endpoint } from '@shared/api/core/endpoint';
import { buildRequest, type CallInput, type Upload, type WireRequest } from '@shared/api/core/request';
import { useAppState } from './app-state';
import { ask } from './ask';

/** A call's input where the endpoint is not known statically, as in the shared hooks. */
export interface LooseInput {
  params?: object;
  query?: unknown;
  body?: unknown;
  files?: Upload[];
  idempotencyKey?: string;
}

export function toRequest(endpoint: Endpoint, input: LooseInput): WireRequest {
  const features = useAppState.getState().capabilities?.features ?? [];
  const query = knownFields(endpoint.query, input.query, features);
  const body = knownFields(endpoint.body, input.body, features);
  return buildRequest(endpoint, { ...input, query, body } as CallInput<Endpoint>);
}

const answersRows = ({ response }: Endpoint): boolean =>
  'entries' in response && Object.hasOwn(response.entries as object, 'data');

export async function send(endpoint: Endpoint, request: WireRequest): Promise<unknown> {
  const reply = await ask('api:request', request);
  // Another server may answer a list as a bare array.
  if (!Array.isArray(reply) || !answersRows(endpoint)) return reply;
  return { data: reply, page: 1, lastPage: 1, perPage: reply.length, total: reply.length };
}
