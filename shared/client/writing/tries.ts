// The requests of one intention, and what became of each.
import type { Endpoint } from '../../api/core/endpoint';
import { LIMITS } from '../../api/core/limits';
import type { Page } from '../../api/core/lists';
import type { LooseInput, Upload } from '../../api/core/request';
import { writes } from '../../api/platform/writes';
import { failedWith, mayHaveSucceeded } from '../call-error';
import { randomUuid } from '../uuid';
import type { Ports, Row, Values } from './ports';

export interface Try {
  key: string;
  input: LooseInput;
  /** Set once it is known to be stored. */
  stored?: { reply: unknown };
  /** Asking for a key's outcome withdraws it, so it is not sent again. */
  asked?: boolean;
  /** The newest id before it was sent, where the server cannot tell an outcome. */
  newestId?: number;
}

/** Plain data, so that it can outlive the window. */
export interface Memory {
  tries: Record<string, Try>;
  /** What each edit has asked for so far. */
  edits: Record<string, Values[]>;
  /** Several writes in one request, whose answer has not come. */
  batch?: { key: string; steps: Planned[] };
}

export const blankMemory = (): Memory => ({ tries: {}, edits: {} });

/** What tells one write of an intention from another. */
export interface Planned {
  method: Endpoint['method'];
  path: string;
  input: LooseInput;
  step?: string | number;
}

/** A corrected file may keep its name and its size. */
function checksum({ name, bytes }: Upload): string {
  let sum = 0;
  for (let position = 0; position < bytes.length; position++)
    sum = (Math.imul(sum, 31) + bytes[position]!) | 0;
  return `${name} ${sum}`;
}

export const slotOf = ({ method, path, input, step = '' }: Planned): string =>
  JSON.stringify([method, path, step, input.params, input.files?.map(checksum)]);

/** Where to look for a created record, on a server that cannot tell an outcome. */
export interface Search {
  list: Endpoint;
  query?: object;
  /** By default, a row that holds every value sent. */
  isOurs?: (row: Row) => boolean;
}

const holds = (row: Row, body: unknown): boolean =>
  Object.entries(body ?? {}).every(
    ([field, sent]) => !(field in row) || !sent || typeof sent === 'object' || row[field] === sent,
  );

/** Null for someone who may create but not list. */
async function newestRows({ send }: Ports, search: Search, { params }: LooseInput): Promise<Row[] | null> {
  // The rows of one record come in their own order, so all of them are read.
  const isPart = search.list.path.includes(':');
  const query = search.query ?? { sort: 'id:desc', all: 1, ...(isPart && { perPage: LIMITS.perPage }) };
  try {
    return ((await send(search.list, { params, query })) as Page<Row>).data;
  } catch (error) {
    if (mayHaveSucceeded(error)) throw error;
    return null;
  }
}

export async function newTry(ports: Ports, input: LooseInput, search?: Search): Promise<Try> {
  const rows = search && !ports.adapter().tellsOutcomes ? await newestRows(ports, search, input) : null;
  return { key: randomUuid(), input, newestId: rows ? Math.max(0, ...rows.map(({ id }) => id)) : undefined };
}

export async function askOutcome({ send }: Ports, key: string): Promise<Try['stored']> {
  const { stored, reply } = (await send(writes.outcome, { body: { key } })) as Values;
  return stored ? { reply } : undefined;
}

/** Learns what became of a try that got no answer, as far as the server allows. */
export async function learn(
  ports: Ports,
  lost: Try,
  search?: Search,
): Promise<'stored' | 'absent' | 'unknown'> {
  if (ports.adapter().tellsOutcomes) {
    lost.asked = true;
    lost.stored = await askOutcome(ports, lost.key);
  } else {
    const { newestId, input } = lost;
    const rows = search && newestId !== undefined && (await newestRows(ports, search, input));
    if (!rows) return 'unknown';
    const found = rows.find((row) => row.id > newestId && (search.isOurs?.(row) ?? holds(row, input.body)));
    lost.stored = found && { reply: found };
  }
  return lost.stored ? 'stored' : 'absent';
}

/** Sends a try, and remembers it for as long as it may have been stored. */
export async function sendTry(
  { send }: Ports,
  { tries }: Memory,
  endpoint: Endpoint,
  slot: string,
  attempt: Try,
): Promise<unknown> {
  const isRepeat = slot in tries;
  tries[slot] = attempt;
  try {
    attempt.stored = { reply: await send(endpoint, { ...attempt.input, idempotencyKey: attempt.key }) };
  } catch (error) {
    if (!isRepeat && !mayHaveSucceeded(error)) delete tries[slot];
    const wasRemoved = isRepeat && endpoint.method === 'DELETE' && failedWith(error, 404);
    if (!wasRemoved) throw error;
    attempt.stored = { reply: {} };
  }
  return attempt.stored.reply;
}
