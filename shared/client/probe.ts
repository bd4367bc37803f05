import * as v from 'valibot';
import type { Result } from '../api/core/request';
import { capabilities, installation, type Capabilities } from '../api/people/installation';
import { session } from '../api/people/session';
import { notAnApi } from './network-failures';
import type { Clock } from './ports';
import { isOutage, isRecord, ok } from './results';
import { call, type Send, type Transport } from './transport';

export interface ServerFacts {
  capabilities: Capabilities | null;
  clockOffsetMs: number;
}

const PROBE_TIMEOUT_MS = 15_000;
/** `server_time` may be in whole seconds, so a smaller difference says nothing about the clocks. */
const CLOCK_NOISE_MS = 1500;

/** Learns whether an address is a server of ours, one that speaks only the specification, or neither. */
export async function probeServer(
  transport: Transport,
  serverUrl: string,
  now: Clock,
): Promise<Result<ServerFacts>> {
  const send: Send = (request) => transport({ serverUrl, timeoutMs: PROBE_TIMEOUT_MS }, request);
  const asked = now();
  const reply = await call(send, installation.capabilities, {});
  const answered = now();
  if (reply.ok) {
    if (!v.is(capabilities, reply.value)) return notAnApi();
    const offset = Date.parse(reply.value.server_time) - (asked + answered) / 2;
    const isMeasurable = Math.abs(offset) > CLOCK_NOISE_MS + Math.abs(answered - asked) / 2;
    return ok({ capabilities: reply.value, clockOffsetMs: isMeasurable ? Math.round(offset) : 0 });
  }
  if (isOutage(reply.failure) || reply.failure.status >= 429) return reply;

  // Any web site answers 404. Only an API also asks who is calling, in JSON.
  const me = await call(send, session.me, {});
  if (!me.ok && isOutage(me.failure)) return me;
  const isApi = me.ok
    ? isRecord(me.value) && 'role_permissions' in me.value
    : me.failure.status === 401 && me.failure.code !== 'UNREADABLE';
  return isApi ? ok({ capabilities: null, clockOffsetMs: 0 }) : notAnApi();
}
