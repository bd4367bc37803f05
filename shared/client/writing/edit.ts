// An edit: read the record again, merge, ask where two people changed one field, and have the server check.
import * as v from 'valibot';
import { BASELINE } from '../../api/core/additions';
import type { Endpoint } from '../../api/core/endpoint';
import type { LooseInput } from '../../api/core/request';
import { comparable, EDIT_CHECKS, isSameValue } from '../../api/core/saving';
import { recordSource } from '../../api/platform/edited-records';
import { failedWith, mayHaveSucceeded } from '../call-error';
import { isRecord } from '../results';
import { mergeEdit } from './merge';
import { declined, type Ports, type Values } from './ports';
import type { Savable } from './types';

export type Editable = Savable & { update: Endpoint };

export interface Change {
  params: object;
  seen: Values;
  /** Every field of the form. */
  body: Values;
  changed: string[];
}

export const entriesOf = ({ body }: Endpoint): v.ObjectEntries =>
  body && 'entries' in body ? (body.entries as v.ObjectEntries) : {};

/** Undefined where it cannot be read: by someone who may change it but not open it, or on a server that lacks the call. */
async function readCurrent(
  { send, adapter }: Ports,
  api: Editable,
  params: object,
): Promise<Values | undefined> {
  try {
    const reply = api.show && (await send(api.show, { params }));
    const recordIn = api.recordIn ?? recordSource(api.update).recordIn;
    const record = reply && recordIn ? recordIn(reply as never, { ...params }) : reply;
    return isRecord(record) ? record : undefined;
  } catch (error) {
    const isLacking = failedWith(error, 500) && !adapter().offers(BASELINE);
    if (mayHaveSucceeded(error) && !isLacking) throw error;
    return undefined;
  }
}

/** The request that makes the change, or null with nothing to change. It adds what it asks for to `tried`. */
export async function planEdit(
  ports: Ports,
  api: Editable,
  { params, seen, body, changed }: Change,
  tried: Values[],
): Promise<{ input: LooseInput | null; current: Values }> {
  const entries = entriesOf(api.update);
  const asStored = (field: string): unknown => {
    const parsed = entries[field] && v.safeParse(entries[field], body[field]);
    return parsed?.success && parsed.output !== undefined ? parsed.output : body[field];
  };
  // A field that an earlier try sent goes again even if it was typed back, since that try may be stored.
  const fields = Object.keys(body).filter(
    (field) => body[field] !== undefined && (changed.includes(field) || tried.some((each) => field in each)),
  );
  if (fields.length === 0) return { input: null, current: seen };

  const read = await readCurrent(ports, api, params);
  const current = { ...seen, ...read };
  const mine = Object.fromEntries(fields.map((field) => [field, asStored(field)]));
  const { values, clashes } = mergeEdit({ seen, current, mine, tried });
  const standing = clashes.length > 0 ? await ports.questions.chooseValues(clashes) : [];
  if (!standing) throw declined();
  for (const { field } of clashes) {
    if (standing.includes(field)) continue;
    delete values[field];
    delete mine[field];
  }
  if (Object.keys(values).length === 0) return { input: null, current };
  tried.push(mine);

  const server = ports.adapter();
  const isPartial =
    server.takesPartialUpdates &&
    (!api.update.body || v.is(api.update.body, {}) || !('entries' in api.update.body));
  const sent = Object.entries(body).flatMap(([field, value]): [string, unknown][] => {
    if (field in values) return [[field, Array.isArray(value) ? values[field] : value]];
    // Where every field must be sent, those that someone else changed go as they left them.
    return isPartial
      ? []
      : [[field, isSameValue(seen[field], current[field]) ? value : comparable(current[field])]];
  });
  const replaced = sent
    .filter(([field]) => field in (read ?? {}))
    .map(([field]) => [field, current[field]] as const);
  const source = recordSource(api.update);
  const isReadAlike = api.show?.path === source.path && (!api.recordIn || source.recordIn);
  const isChecked = read && isReadAlike && server.offers(EDIT_CHECKS);
  const expected = isChecked ? Object.fromEntries(replaced) : undefined;
  return { input: { params, body: Object.fromEntries(sent), expected }, current };
}
