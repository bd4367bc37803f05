// Activities as a person edits them, and what an edit does to them before the server has it.
import * as v from 'valibot';
import type { Activity } from '../api/work/activities';
import { toInstant, type Instant, type Interval } from '../domain/time';
import { timerWork, workOf, type TimerWork } from './state';

/** An activity, stored or still queued. It has an id, a UUID or both. */
const timeEntry = v.object({
  id: v.nullable(v.number()),
  uuid: v.nullable(v.string()),
  work: timerWork,
  start: v.number(),
  /** Null while it runs. */
  end: v.nullable(v.number()),
  placed: v.optional(v.boolean()),
  /** Someone else's, and so never among the user's own entries. */
  isColleagues: v.optional(v.boolean()),
  /** The rest is only shown, as the server last gave it. */
  locked: v.optional(v.boolean()),
  invoiceNumber: v.optional(v.number()),
  overlaps: v.optional(v.boolean()),
  hasFiles: v.optional(v.boolean()),
});
export type TimeEntry = v.InferOutput<typeof timeEntry>;
export type FinishedEntry = TimeEntry & Interval;

/** `entry` is the activity as the person saw it. */
export const entryEdit = v.variant('action', [
  v.object({ action: v.literal('change'), entry: timeEntry, to: timeEntry }),
  v.object({ action: v.literal('split'), entry: timeEntry, at: v.number(), uuid: v.string() }),
  v.object({ action: v.picklist(['add', 'remove', 'restore']), entry: timeEntry }),
]);
export type EntryEdit = v.InferOutput<typeof entryEdit>;

export type EntryKey = Pick<TimeEntry, 'id' | 'uuid'>;

export function entryOf(activity: Activity, zone: string): TimeEntry {
  const { id, uuid, utc_start, timestamp_start, timestamp_end, total } = activity;
  const start = toInstant(utc_start ?? timestamp_start, zone);
  const endOf = (time: string): Instant => (utc_start ? start + total : toInstant(time, zone));
  return {
    id,
    uuid: uuid ?? null,
    work: workOf(activity),
    start,
    end: timestamp_end ? endOf(timestamp_end) : null,
    ...(activity.placed === 1 && { placed: true }),
    ...(Boolean(activity.locked) && { locked: true }),
    ...(typeof activity.invoice_number === 'number' && { invoiceNumber: activity.invoice_number }),
    ...(activity.overlaps && { overlaps: true }),
    ...(Boolean(activity.attachment) && { hasFiles: true }),
  };
}

export const isFinished = <Entry extends TimeEntry>(entry: Entry): entry is Entry & Interval =>
  entry.end !== null;

export const isSameEntry = (a: EntryKey, b: EntryKey): boolean =>
  (a.id !== null && a.id === b.id) || (a.uuid !== null && a.uuid === b.uuid);

/** Stays the same when a queued entry is stored. */
export const keyOf = ({ id, uuid }: EntryKey): number | string => uuid ?? id ?? 0;

export const hasSameSubject = (a: TimerWork, b: TimerWork): boolean =>
  a.project_id === b.project_id && a.ticket_id === b.ticket_id;

/** Only what the person changed, so that the rest stays as the server has it. */
function changed(current: TimeEntry, from: TimeEntry, to: TimeEntry): TimeEntry {
  const pick = <Value>(read: (entry: TimeEntry) => Value): Value =>
    read(read(from) === read(to) ? current : to);
  const keepsFiling = hasSameSubject(from.work, to.work) && from.work.type_id === to.work.type_id;
  const work = {
    ...(keepsFiling ? current : to).work,
    description: pick((entry) => entry.work.description),
    billable: pick((entry) => entry.work.billable),
  };
  const [start, end] = [pick((entry) => entry.start), pick((entry) => entry.end)];
  return { ...current, work, start, end, placed: pick((entry) => entry.placed) };
}

/** What a split leaves, and what it adds. A timer goes on as the later part. */
function partsOf({ entry, at, uuid }: Extract<EntryEdit, { action: 'split' }>): [TimeEntry, TimeEntry] {
  const piece = { id: null, uuid, work: entry.work, placed: entry.placed };
  return entry.end === null
    ? [
        { ...entry, start: at },
        { ...piece, start: entry.start, end: at },
      ]
    : [
        { ...entry, end: at },
        { ...piece, start: at, end: entry.end },
      ];
}

function withEdit(entries: TimeEntry[], edit: EntryEdit): TimeEntry[] {
  const { entry } = edit;
  const isEdited = (other: TimeEntry): boolean => isSameEntry(other, entry);
  switch (edit.action) {
    case 'change':
      return entries.map((other) => (isEdited(other) ? changed(other, entry, edit.to) : other));
    case 'split': {
      const [to, piece] = partsOf(edit);
      return withEdits(entries, [
        { action: 'change', entry, to },
        { action: 'add', entry: piece },
      ]);
    }
    case 'remove':
      return entries.filter((other) => !isEdited(other));
    default:
      return entry.isColleagues || entries.some(isEdited) ? entries : [...entries, entry];
  }
}

/** The entries as they will be. It makes no difference if they already hold some of the edits. */
export const withEdits = (entries: TimeEntry[], edits: EntryEdit[]): TimeEntry[] =>
  edits.reduce(withEdit, entries);

/** One entry as it will be; nothing if it is removed. */
export const afterEdits = (entry: TimeEntry, edits: EntryEdit[]): TimeEntry | undefined =>
  withEdits([entry], edits).find((other) => isSameEntry(other, entry));

/** Adds the timer's queued starts and stops to what the server has. */
export function withQueued(stored: TimeEntry[], queued: TimeEntry[]): TimeEntry[] {
  const isQueued = (entry: TimeEntry): boolean => queued.some((other) => isSameEntry(other, entry));
  return [...stored.filter((entry) => !isQueued(entry)), ...queued];
}

function undoing(edit: EntryEdit): EntryEdit[] {
  const { entry } = edit;
  if (edit.action === 'change') return [{ action: 'change', entry: edit.to, to: entry }];
  if (edit.action !== 'split') return [{ action: edit.action === 'remove' ? 'restore' : 'remove', entry }];
  const [kept, piece] = partsOf(edit);
  return [
    { action: 'remove', entry: piece },
    { action: 'change', entry: kept, to: entry },
  ];
}

/** The edits that undo these. */
export const inverseOf = (edits: EntryEdit[]): EntryEdit[] => edits.toReversed().flatMap(undoing);
