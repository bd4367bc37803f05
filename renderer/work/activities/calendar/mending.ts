// What one click does to a gap or an overlap.
import { freeTime, lengthOf } from '@shared/domain/free-time';
import { MINUTE, type Instant, type Interval } from '@shared/domain/time';
import type { Overlap } from '@shared/domain/timeline';
import type { EntryEdit, TimeEntry } from '@shared/timer/entries';
import type { Stretch } from './days';

export interface Mend {
  /** What it will do, as the button's name. */
  label: string;
  /** The activity that changes. */
  entry: TimeEntry;
  edits: (newUuid: string) => EntryEdit[];
}

type MayChange = (entry: TimeEntry) => boolean;

const named = ({ work }: TimeEntry): string => `“${work.description}”`;
const reachOf = ({ start, end }: TimeEntry): Interval => ({ start, end: end ?? Infinity });

/** Times chosen on the clock are real ones, so the activity is no longer `placed`. */
const retimed = (entry: TimeEntry, { start, end }: Interval): EntryEdit => ({
  action: 'change',
  entry,
  to: { ...entry, start, end: entry.end === null ? null : end, placed: false },
});

/** Stretches the activity before the gap, or else the one after it. */
export function fillOf(gap: Interval, entries: TimeEntry[], mayChange: MayChange): Mend | undefined {
  const open = entries.filter(mayChange);
  const entry = open.find(({ end }) => end === gap.start) ?? open.find(({ start }) => start === gap.end);
  if (!entry) return undefined;
  const filled = { start: Math.min(entry.start, gap.start), end: Math.max(reachOf(entry).end, gap.end) };
  return { label: `Preencher com ${named(entry)}`, entry, edits: () => [retimed(entry, filled)] };
}

/** Cuts the other's time out of the entry, unless nothing would be left, or a timer would start in the future. */
function givingWay(entry: TimeEntry, other: TimeEntry, now: Instant): Mend | undefined {
  const [first, second] = freeTime(reachOf(entry), [reachOf(other)]);
  const isRunning = entry.end === null;
  if (!first || (isRunning && (second ?? first).start > now)) return undefined;
  const label = `Aparar ${named(entry)}`;
  if (!second) return { label, entry, edits: () => [retimed(entry, first)] };
  // A split timer goes on as the later part. Any other activity stays as the earlier one.
  const [at, split, kept] = isRunning
    ? [first.end, { ...entry, start: first.end }, second]
    : [second.start, { ...entry, end: second.start }, first];
  return { label, entry, edits: (uuid) => [{ action: 'split', entry, at, uuid }, retimed(split, kept)] };
}

/** Two activities with the same times each keep a half. */
function sharing(first: TimeEntry, second: TimeEntry): Mend | undefined {
  const { start, end } = reachOf(first);
  const middle = start + Math.floor(lengthOf({ start, end }) / 2 / MINUTE) * MINUTE;
  if (second.start !== start || second.end !== end || middle === start) return undefined;
  return {
    label: `Aparar: dividir o tempo entre ${named(first)} e ${named(second)}`,
    entry: first,
    edits: () => [retimed(first, { start, end: middle }), retimed(second, { start: middle, end })],
  };
}

/** The earlier activity gives way, or the later one where it cannot. */
export function trimOf(
  { earlier, later }: Overlap<Stretch>,
  mayChange: MayChange,
  now: Instant,
): Mend | undefined {
  const [first, second] = [earlier.entry, later.entry];
  return (
    (mayChange(first) ? givingWay(first, second, now) : undefined) ??
    (mayChange(second) ? givingWay(second, first, now) : undefined) ??
    (mayChange(first) && mayChange(second) ? sharing(first, second) : undefined)
  );
}
