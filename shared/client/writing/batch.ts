// Several writes as one request. Until it is answered, a record to be created goes by a stand-in id.
import { LIMITS } from '../../api/core/limits';
import type { LooseInput } from '../../api/core/request';
import { writes } from '../../api/platform/writes';
import { mayHaveSucceeded } from '../call-error';
import { randomUuid } from '../uuid';
import type { Ports, Row } from './ports';
import { askOutcome, slotOf, type Memory, type Planned } from './tries';

export const standInId = (position: number): number => LIMITS.id - position;

/** The position of the step that a stand-in id names. */
export function sourceOf(id: unknown): number | undefined {
  const position = typeof id === 'number' ? LIMITS.id - id : -1;
  return position >= 0 && position < LIMITS.steps ? position : undefined;
}

function linksOf(values: unknown): [string, number][] {
  return Object.entries(values ?? {}).flatMap(([name, value]): [string, number][] => {
    const source = /(^id|_id|Id)$/.test(name) ? sourceOf(value) : undefined;
    return source === undefined ? [] : [[name, source]];
  });
}

function withRealIds({ params, body }: LooseInput, replies: unknown[]): LooseInput {
  const resolve = (values: unknown): object | undefined => {
    const ids = linksOf(values).map(([name, source]) => [name, (replies[source] as Row).id] as const);
    return values ? { ...values, ...Object.fromEntries(ids) } : undefined;
  };
  return { params: resolve(params), body: resolve(body) };
}

/** From here on, each step counts as a write of its own that was stored. */
function noteStored(memory: Memory, { key, steps }: NonNullable<Memory['batch']>, reply: unknown): unknown[] {
  const { replies } = reply as { replies: unknown[] };
  steps.forEach((planned, position) => {
    const input = withRealIds(planned.input, replies);
    memory.tries[slotOf({ ...planned, input })] = { key, input, stored: { reply: replies[position] } };
  });
  return replies;
}

export async function settleBatch(ports: Ports, memory: Memory): Promise<void> {
  if (!memory.batch) return;
  const stored = await askOutcome(ports, memory.batch.key);
  if (stored) noteStored(memory, memory.batch, stored.reply);
  delete memory.batch;
}

export async function sendBatch({ send }: Ports, memory: Memory, planned: Planned[]): Promise<unknown[]> {
  const batch = (memory.batch = { key: randomUuid(), steps: planned });
  const steps = planned.map(({ method, path, input: { params, body, expected } }) => ({
    method,
    path,
    params,
    body: { ...(body as object), expected },
    links: Object.fromEntries([...linksOf(params), ...linksOf(body)]),
  }));
  try {
    const reply = await send(writes.together, { body: { steps }, idempotencyKey: batch.key });
    delete memory.batch;
    return noteStored(memory, batch, reply);
  } catch (error) {
    if (!mayHaveSucceeded(error)) delete memory.batch;
    throw error;
  }
}
