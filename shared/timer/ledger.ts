// What one account's timer keeps on this computer, and the pure steps that change it.
import type { Instant } from '../domain/time';
import type { Batch } from './edit-queue';
import { afterEdits, type TimeEntry } from './entries';
import {
  isSameWork,
  waitingEdits,
  type Absence,
  type TimerBudget,
  type TimerQuota,
  type TimerState,
  type TimerWork,
  type UnsentEntry,
} from './state';

/** One activity as the server should have it. It leaves the ledger once the server agrees. */
export interface Entry extends UnsentEntry {
  mode: 'auto' | 'manual';
  /** Set once the server has the start, so that only the stop is left to send. */
  activityId: number | null;
  /** On the stop of a stored activity, the UUID with which that was created. */
  activityUuid?: string;
  /** Saved before the first attempt: from then on the server may have it, even if no reply came. */
  attempted: boolean;
  /** Shortens an activity that had ended at `cut.end`. What lies after `rest` becomes another. */
  cut?: { end: Instant; rest: Instant | null; isBegun?: boolean };
}

export interface Ledger {
  /** What the server last said was running. */
  current: { activityId: number; uuid?: string; work: TimerWork; start: Instant } | null;
  quota: TimerQuota | null;
  budget: TimerBudget | null;
  entries: Entry[];
  batches: Batch[];
  /** The activities of the last days, as the server last gave them. */
  known: TimeEntry[];
  recent: TimerWork[];
  lastStop: Instant;
  /** When the user was last here, while the timer that began at `start` ran. */
  heartbeat: { start: Instant; seenAt: Instant } | null;
  absences: Absence[];
}

export const EMPTY_LEDGER: Ledger = {
  current: null,
  quota: null,
  budget: null,
  entries: [],
  batches: [],
  known: [],
  recent: [],
  lastStop: 0,
  heartbeat: null,
  absences: [],
};

/** Enough for a search to find any work of the week. */
const RECENT_LIMIT = 60;
/** Two starts of the same work this close are one gesture, such as a double click. */
const SAME_MOMENT_SECONDS = 2;

export function asActivity({ activityId, activityUuid, uuid, work, start, end }: Entry): TimeEntry {
  return { id: activityId, uuid: activityUuid ?? uuid, work, start, end };
}

export function timerEntry({ activityId, uuid, work, start }: NonNullable<TimerState['running']>): TimeEntry {
  return { id: activityId, uuid: uuid ?? null, work, start, end: null };
}

function lastStarted({ current, entries }: Ledger): TimerState['running'] {
  const open = entries.find((entry) => entry.end === null);
  if (open) return { activityId: null, uuid: open.uuid, work: open.work, start: open.start };
  return entries.some((entry) => entry.activityId === current?.activityId) ? null : current;
}

/** With the edits that wait. */
export function runningIn(ledger: Ledger): TimerState['running'] {
  const running = lastStarted(ledger);
  const edited = running && afterEdits(timerEntry(running), waitingEdits(ledger.batches));
  return running && edited ? { ...running, work: edited.work, start: edited.start } : running;
}

export function distinctWork(works: TimerWork[]): TimerWork[] {
  const distinct: TimerWork[] = [];
  for (const work of works) {
    if (distinct.length < RECENT_LIMIT && !distinct.some((seen) => isSameWork(seen, work)))
      distinct.push(work);
  }
  return distinct;
}

export const changeEntry = (ledger: Ledger, uuid: string, changes: Partial<Entry>): Ledger => ({
  ...ledger,
  entries: ledger.entries.map((entry) => (entry.uuid === uuid ? { ...entry, ...changes } : entry)),
});

export const removeEntry = (ledger: Ledger, uuid: string): Ledger => ({
  ...ledger,
  entries: ledger.entries.filter((entry) => entry.uuid !== uuid),
});

export function addEntry(ledger: Ledger, entry: Omit<Entry, 'attempted' | 'refusal'>): Ledger {
  return {
    ...ledger,
    entries: [...ledger.entries, { ...entry, attempted: false, refusal: null }],
    recent: distinctWork([entry.work, ...ledger.recent]),
  };
}

export function stopAt(ledger: Ledger, now: Instant, uuid: string): Ledger {
  const running = runningIn(ledger);
  if (!running) return ledger;
  // An activity must end after it starts, even if stopped at once or after the clock was set back.
  const end = Math.max(now, running.start + 1);
  const open = ledger.entries.find((entry) => entry.end === null);
  const stopped = open
    ? changeEntry(ledger, open.uuid, { end, refusal: null })
    : addEntry(ledger, { ...running, uuid, activityUuid: running.uuid, end, mode: 'auto' });
  const absences = ledger.absences.map((absence) =>
    absence.end === null && absence.start === running.start ? { ...absence, end } : absence,
  );
  return { ...stopped, absences, lastStop: end };
}

export function startAt(
  ledger: Ledger,
  work: TimerWork,
  now: Instant,
  uuids: [stop: string, start: string],
): Ledger {
  const running = runningIn(ledger);
  if (running && isSameWork(running.work, work) && Math.abs(now - running.start) <= SAME_MOMENT_SECONDS) {
    return ledger;
  }
  const stopped = stopAt(ledger, now, uuids[0]);
  // A stop that was rounded up lies just ahead, and its second must not count twice.
  const isJustAhead = stopped.lastStop > now && stopped.lastStop - now <= 60;
  const start = isJustAhead ? stopped.lastStop : now;
  // The server ends whatever it has running when this start arrives.
  const started = { ...stopped, current: null };
  return addEntry(started, { uuid: uuids[1], work, start, end: null, mode: 'auto', activityId: null });
}
