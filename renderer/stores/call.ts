import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import type { CallInput, LooseInput } from '@shared/api/core/request';
import { send, toRequest } from './wire';

/** An endpoint that stores nothing. The others take the writer of `useForm` or `useWrite`. */
export type Reading = Endpoint & ({ method: 'GET'; writes?: false } | { writes: false });

/** Reads an endpoint once. It throws a `CallError` on failure. */
export const call = <E extends Reading>(endpoint: E, input: CallInput<E>): Promise<Reply<E>> =>
  send(endpoint, toRequest(endpoint, input));

export const requestExport = (endpoint: Endpoint, input: LooseInput): Promise<unknown> =>
  send(endpoint, toRequest(endpoint, input));
