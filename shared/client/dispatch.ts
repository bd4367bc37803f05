import type * as v from 'valibot';
import { ERRORS } from '../api/core/errors';
import type { Result } from '../api/core/request';
import { validate } from '../api/core/validate';
import { REQUESTS, type Channel, type ChannelReply, type Events } from '../ipc';
import { fail, invalid } from './results';

export type Handlers = {
  [C in Channel]: (
    payload: v.InferOutput<(typeof REQUESTS)[C]['payload']>,
  ) => Result<ChannelReply<C>> | Promise<Result<ChannelReply<C>>>;
};

export type Emit = <Name extends keyof Events>(event: Name, payload: Events[Name]) => void;

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** The one door to a host's handlers: it checks the payload, and turns whatever is thrown into a failure. */
export async function dispatch(
  handlers: Handlers,
  channel: unknown,
  payload: unknown,
  report: (error: unknown) => void,
): Promise<Result<unknown>> {
  if (!isChannel(channel)) return fail('UNKNOWN_CHANNEL', ERRORS.UNKNOWN);
  const parsed = validate(REQUESTS[channel].payload, payload);
  if (!parsed.ok) return invalid(parsed.errors);
  try {
    return await handlers[channel](parsed.value as never);
  } catch (error) {
    report(error);
    return fail('UNKNOWN', ERRORS.UNKNOWN);
  }
}
