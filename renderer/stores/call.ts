import { isWrite, type Endpoint, type Reply } from '@shared/api/core/endpoint';
import { randomUuid } from '@shared/client/uuid';
import type { CallInput, LooseInput } from '@shared/api/core/request';
import { invalidate } from './queries';
import { send, toRequest } from './wire';

export async function looseCall(endpoint: Endpoint, input: LooseInput): Promise<unknown> {
  const idempotencyKey = input.idempotencyKey ?? (endpoint.status === 201 ? randomUuid() : undefined);
  try {
    return await send(endpoint, toRequest(endpoint, { ...input, idempotencyKey }));
  } finally {
    // A failed write counts too: its answer may have been lost, or the screen may have been out of date.
    if (isWrite(endpoint)) invalidate();
  }
}

/** Calls an endpoint once. It throws a `CallError` on failure; a write refreshes what is on screen. */
export const call = <E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<Reply<E>> =>
  looseCall(endpoint, input);
