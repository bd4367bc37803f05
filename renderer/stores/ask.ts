import { ERRORS } from '@shared/api/core/errors';
import type { Failure } from '@shared/api/core/request';
import { CallError } from '@shared/client/call-error';
import type { AppState, Channel, ChannelReply, Payload } from '@shared/ipc';
import { host } from '../host';
import { setAppState } from './app-state';

export { CallError };

export function failureOf(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  console.error(error);
  return { status: 0, code: 'UNKNOWN', message: ERRORS.UNKNOWN, fields: [] };
}

type Arguments<C extends Channel> = Payload<C> extends undefined ? [] : [Payload<C>];

/** Asks the host, and throws a `CallError` when it refuses. */
export async function ask<C extends Channel>(channel: C, ...payload: Arguments<C>): Promise<ChannelReply<C>> {
  const result = await host.invoke(channel, ...payload);
  if (!result.ok) throw new CallError(result.failure);
  return result.value;
}

type SessionChannel = { [C in Channel]: ChannelReply<C> extends AppState ? C : never }[Channel];

/** For the requests that answer the application's new state. */
export async function changeSession<C extends SessionChannel>(
  channel: C,
  ...payload: Arguments<C>
): Promise<void> {
  setAppState(await ask(channel, ...payload));
}
