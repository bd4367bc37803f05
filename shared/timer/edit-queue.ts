// The queue of edits. It is kept apart from the starts and stops, and each batch waits for those made before it.
import type { BodyInput } from '../api/core/endpoint';
import type { activityEdits } from '../api/work/activity-edits';
import { toIso } from '../domain/time';
import { hasSameSubject, isSameEntry, type EntryEdit, type TimeEntry } from './entries';
import { runningIn, stopAt, timerEntry, type Ledger } from './ledger';
import type { QueuedEdits } from './state';

/** What one action of the user changed. The server stores it in one transaction. */
export interface Batch extends QueuedEdits {
  /** The entries that were waiting when it was made. */
  behind: string[];
  skipsFrozen: boolean;
  /** The user was told of someone else's change, and chose to replace it. */
  overrides?: boolean;
}

type Request = BodyInput<typeof activityEdits.apply>;
type Fields = Extract<Request['edits'][number], { action: 'add' }>['set'];

export function addBatch(
  ledger: Ledger,
  batch: Pick<Batch, 'uuid' | 'edits' | 'skipsFrozen'>,
  stop: { at: number; uuid: string },
): Ledger {
  const running = runningIn(ledger);
  const removesTimer = batch.edits.some(
    ({ action, entry }) => action === 'remove' && running && isSameEntry(entry, timerEntry(running)),
  );
  const before = removesTimer ? stopAt(ledger, stop.at, stop.uuid) : ledger;
  const behind = before.entries.map(({ uuid }) => uuid);
  const after = { ...before, batches: [...before.batches, { ...batch, behind, refusal: null }] };
  // A question about an absence names its timer by the start, which may have moved.
  const start = runningIn(after)?.start;
  const absences = after.absences.map((absence) =>
    absence.end === null && absence.start === running?.start && start !== undefined && start < absence.from
      ? { ...absence, start }
      : absence,
  );
  return { ...after, absences };
}

export const changeBatch = (ledger: Ledger, uuid: string, changes: Partial<Batch>): Ledger => ({
  ...ledger,
  batches: ledger.batches.map((batch) => (batch.uuid === uuid ? { ...batch, ...changes } : batch)),
});

export const removeBatch = (ledger: Ledger, uuid: string): Ledger => ({
  ...ledger,
  batches: ledger.batches.filter((batch) => batch.uuid !== uuid),
});

/** The oldest batch, once the entries before it have left. */
export function dueBatch({ batches, entries }: Ledger): Batch | undefined {
  const first = batches.find(({ refusal }) => !refusal);
  return entries.some(({ uuid, refusal }) => !refusal && first?.behind.includes(uuid)) ? undefined : first;
}

const fieldsOf = ({ work, start, end, placed }: TimeEntry): Partial<Fields> => ({
  description: work.description,
  project_id: work.project_id,
  ticket_id: work.ticket_id ?? null,
  type_id: work.type_id,
  billable: work.billable ?? true,
  placed: placed ?? false,
  timestamp_start: toIso(start),
  timestamp_end: end === null ? undefined : toIso(end),
});

/** The fields that differ, as they were and as they will be. */
export function differences(from: TimeEntry, to: TimeEntry): [Partial<Fields>, Partial<Fields>] {
  const [before, after] = [fieldsOf(from), fieldsOf(to)];
  // The server clears `placed` when times come without it, and a move goes whole.
  const isSentAnyway = (name: keyof Fields): boolean =>
    name === 'placed'
      ? from.start !== to.start || from.end !== to.end
      : name.endsWith('_id') && !hasSameSubject(from.work, to.work);
  const names = (Object.keys(after) as (keyof Fields)[]).filter(
    (name) => before[name] !== after[name] || isSentAnyway(name),
  );
  const only = (fields: Partial<Fields>): Partial<Fields> =>
    Object.fromEntries(names.map((name) => [name, fields[name]]));
  return [only(before), only(after)];
}

function toWire(edit: EntryEdit, overrides: boolean | undefined): Request['edits'][number] {
  const { entry } = edit;
  const activity = entry.id ?? entry.uuid ?? 0;
  switch (edit.action) {
    case 'change': {
      const [expected, set] = differences(entry, edit.to);
      return { action: 'change', activity, set, expected: overrides ? {} : expected };
    }
    case 'split': {
      const new_part = entry.end === null ? 'earlier' : 'later';
      return { action: 'split', activity, at: toIso(edit.at), uuid: edit.uuid, new_part };
    }
    case 'add':
      return { action: 'add', uuid: entry.uuid ?? '', set: fieldsOf(entry) as Fields };
    default:
      return { action: edit.action, activity };
  }
}

export const requestOf = ({ edits, skipsFrozen, overrides }: Batch): Request => ({
  edits: edits.map((edit) => toWire(edit, overrides)),
  skip_frozen: skipsFrozen,
});
