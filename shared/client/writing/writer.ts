import type { Endpoint } from '../../api/core/endpoint';
import type { LooseInput } from '../../api/core/request';
import { EDITED_MEANWHILE, isSameValue } from '../../api/core/saving';
import { failedWith } from '../call-error';
import { sendBatch, settleBatch, sourceOf, standInId } from './batch';
import { entriesOf, planEdit, type Change, type Editable } from './edit';
import { differences } from './merge';
import { declined, type Ports, type Row, type Values } from './ports';
import {
  blankMemory,
  learn,
  newTry,
  sendTry,
  slotOf,
  type Memory,
  type Planned,
  type Search,
  type Try,
} from './tries';
import type { Savable, Target, WriteOptions, Writer } from './types';

interface Request extends Planned {
  endpoint: Endpoint;
  search?: Search;
}

export interface WriterOptions {
  memory?: Memory;
  /** Whether the person changed this field of a form. Undefined for a value that is not one of its inputs. */
  wasChanged?: (field: string, value: unknown) => boolean | undefined;
  /** Called for each write that is asked for, even one that proves to be stored already. */
  onWrite?: () => void;
}

const MOST_MERGES = 5;

const valuesOf = ({ query, body }: LooseInput): Values => ({ ...(query as object), ...(body as object) });

const isSameInput = (a: LooseInput, b: LooseInput): boolean =>
  JSON.stringify([a.query, a.body, a.expected]) === JSON.stringify([b.query, b.body, b.expected]);

/** Whether an earlier try stored this very edit, and the record still holds it. */
const isFulfilledBy = (earlier: LooseInput, { body, expected }: LooseInput): boolean =>
  expected !== undefined &&
  isSameInput({ body: earlier.body }, { body }) &&
  Object.entries(expected).every(([field, stored]) => isSameValue(stored, (body as Values)[field]));

/** Sending it again, with any values, leaves one result. */
const isRepeatable = ({ method, access, secretReply }: Endpoint): boolean =>
  ['PUT', 'PATCH', 'DELETE'].includes(method) || access === 'public' || Boolean(secretReply);

const requestOf = (
  endpoint: Endpoint,
  input: LooseInput,
  { step, search }: WriteOptions<never> = {},
): Request => ({
  endpoint,
  method: endpoint.method,
  path: endpoint.path,
  input,
  step,
  search,
});

/** When a colleague saves between the reading and the writing, their change is merged too. */
async function merging<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let merges = 1; ; merges++) {
    try {
      return await work();
    } catch (error) {
      if (merges === MOST_MERGES || !failedWith(error, EDITED_MEANWHILE)) throw error;
    }
  }
}

export function createWriter(
  ports: Ports,
  { memory = blankMemory(), wasChanged, onWrite }: WriterOptions = {},
): Writer {
  /** The writes held back by `together`. */
  let held: Request[] | null = null;

  async function deliver(request: Request): Promise<unknown> {
    const { endpoint, input, search } = request;
    if (held && !endpoint.upload) return { id: standInId(held.push(request) - 1) };
    const slot = slotOf(request);
    return sendTry(ports, memory, endpoint, slot, memory.tries[slot] ?? (await newTry(ports, input, search)));
  }

  /** The earlier try, if it was stored. One that was not is forgotten, unless it can simply be sent again. */
  async function storedBefore(request: Request): Promise<Try | undefined> {
    const { endpoint, input, search } = request;
    const slot = slotOf(request);
    const earlier = memory.tries[slot];
    if (!earlier || earlier.stored) return earlier;
    const isHarmless = ports.adapter().recognisesRepeats || isRepeatable(endpoint);
    if (isHarmless && !earlier.asked && isSameInput(earlier.input, input)) return undefined;
    const outcome = endpoint.access === 'public' ? 'unknown' : await learn(ports, earlier, search);
    if (outcome === 'stored') return earlier;
    if (outcome === 'unknown' && !isRepeatable(endpoint) && !(await ports.questions.riskRepeat()))
      throw declined();
    delete memory.tries[slot];
    return undefined;
  }

  async function write(
    endpoint: Endpoint,
    input: LooseInput,
    options: WriteOptions<LooseInput> = {},
  ): Promise<unknown> {
    onWrite?.();
    const request = requestOf(endpoint, input, { step: options.step, search: options.search });
    const earlier = await storedBefore(request);
    if (!earlier) return deliver(request);
    if (isSameInput(earlier.input, input)) return earlier.stored?.reply;
    if (options.remainder) {
      const rest = options.remainder(earlier.input, input);
      return rest ? write(endpoint, rest, { ...options, step: earlier.key }) : earlier.stored?.reply;
    }
    if (!isRepeatable(endpoint)) {
      // Confirmed figures change by the very write that was stored.
      const typed = differences(valuesOf(earlier.input), valuesOf(input)).filter(
        ({ field }) => field !== 'confirmed',
      );
      const choice = typed.length > 0 ? await ports.questions.keepStored(typed) : 'keep';
      if (!choice) throw declined();
      if (choice === 'keep') return earlier.stored?.reply;
    }
    delete memory.tries[slotOf(request)];
    return deliver(request);
  }

  function edit(api: Editable, change: Change): Promise<unknown> {
    const slot = slotOf(requestOf(api.update, { params: change.params }));
    const tried = (memory.edits[slot] ??= []);
    return merging(async () => {
      const { input, current } = await planEdit(ports, api, change, tried);
      if (!input) return current;
      const request = requestOf(api.update, input);
      const earlier = await storedBefore(request);
      // Sending it again could leave a second trace, such as a line in a status history.
      if (earlier && isFulfilledBy(earlier.input, input)) return earlier.stored?.reply;
      // Otherwise it is sent whatever became of an earlier one, since it was planned from the record as it is now.
      if (earlier) delete memory.tries[slot];
      return deliver(request);
    });
  }

  async function create(
    api: Savable,
    body: Values,
    { params, step, correctable = true }: Target,
  ): Promise<unknown> {
    const options = { step, search: api.list && { list: api.list } };
    const request = requestOf(api.create!, { params, body }, options);
    const earlier = await storedBefore(request);
    if (!earlier) return deliver(request);
    const [created, first] = [earlier.stored?.reply as Row, earlier.input.body as Values];
    const changed = differences(first, body).map(({ field }) => field);
    const { update } = api;
    if (!update || !correctable || !changed.every((field) => field in entriesOf(update)))
      return write(request.endpoint, request.input, options);
    const cleared = changed
      .filter((field) => body[field] === undefined)
      .map((field) => [field, Array.isArray(first[field]) ? [] : null] as const);
    const corrected = { ...body, ...Object.fromEntries(cleared) };
    await edit(
      { ...api, update },
      { params: { ...params, id: created.id }, seen: created, body: corrected, changed },
    );
    return created;
  }

  async function save(api: Savable, body: Values, target: Target = {}): Promise<unknown> {
    onWrite?.();
    const seen: Values = { ...target.record };
    if (api.create && !seen.id) return create(api, body, target);
    // A row's fields are not the form's, even where their names agree.
    const inForm = target.step === undefined ? wasChanged : undefined;
    const changed = Object.keys(body).filter(
      (field) => inForm?.(field, body[field]) ?? !(field in seen && isSameValue(seen[field], body[field])),
    );
    const params = { id: seen.id, ...target.params };
    const reply = await edit({ ...api, update: api.update! }, { params, seen, body, changed });
    // Inside `together` the reply is a stand-in, and another server may answer with no record.
    return held ? seen : (reply ?? { ...seen, ...body });
  }

  async function discard(api: Savable, { params, step }: Target): Promise<void> {
    const options = { step, search: api.list && { list: api.list } };
    const created = (await storedBefore(requestOf(api.create!, { params }, options)))?.stored?.reply as
      Row | undefined;
    if (created) await write(api.remove!, { params: { ...params, id: created.id } });
  }

  async function sendTogether(work: () => Promise<unknown>): Promise<unknown> {
    await settleBatch(ports, memory);
    const requests: Request[] = (held = []);
    const result = await work().finally(() => (held = null));
    const [first] = requests;
    if (!first) return result;
    const steps = requests.map(({ endpoint, input, step }) => ({
      method: endpoint.method,
      path: endpoint.path,
      input,
      step,
    }));
    // A step whose own answer was lost may still arrive, so its key is withdrawn or its reply taken.
    const lost = requests.length > 1 && requests.find((request) => memory.tries[slotOf(request)]);
    if (lost) {
      if ((await learn(ports, memory.tries[slotOf(lost)]!)) !== 'stored') delete memory.tries[slotOf(lost)];
      return sendTogether(work);
    }
    const replies = requests.length === 1 ? [await deliver(first)] : await sendBatch(ports, memory, steps);
    const source = sourceOf((result as Row | undefined)?.id);
    return source === undefined ? result : replies[source];
  }

  const together = (work: () => Promise<unknown>): Promise<unknown> =>
    held || !ports.adapter().tellsOutcomes ? work() : merging(() => sendTogether(work));

  return { save, write, looseWrite: write, discard, together } as unknown as Writer;
}
