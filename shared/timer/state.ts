import * as v from 'valibot';
import type { Activity } from '../api/work/activities';
import { UNCLASSIFIED_TYPE } from '../api/work/activity-types';
import type { RunningQuota } from '../api/work/contracts';
import type { RunningBudget } from '../api/work/projects';
import type { Instant, Interval } from '../domain/time';
import type { EntryEdit, TimeEntry } from './entries';

/** What is being timed. It carries the names too, so that the tray can show it with no server. */
export const timerWork = v.object({
  project_id: v.nullable(v.number()),
  /** In place of a project. Entries queued by earlier versions lack it. */
  ticket_id: v.optional(v.number()),
  /** Set only on work that counts toward no contract. */
  billable: v.optional(v.literal(false)),
  type_id: v.number(),
  description: v.string(),
  names: v.object({ project: v.nullable(v.string()), client: v.nullable(v.string()), type: v.string() }),
});
export type TimerWork = v.InferOutput<typeof timerWork>;

/** From when a new timer counts: `earlier` is a fixed few minutes ago. */
export const startSince = v.picklist(['now', 'last-end', 'earlier']);
export type Since = v.InferOutput<typeof startSince>;

/** Time that is saved on this computer and not yet on the server. */
export interface UnsentEntry {
  uuid: string;
  work: TimerWork;
  start: Instant;
  /** Null while it runs. */
  end: Instant | null;
  /** Why the server refused it. Null while it only waits for the server. */
  refusal: string | null;
}

/** The edits of one action, saved on this computer and not yet on the server. */
export interface QueuedEdits {
  uuid: string;
  edits: EntryEdit[];
  /** Why the server refused them. Null while they only wait for the server. */
  refusal: string | null;
}

/** A period that the timer counted with nobody at the computer. It stays counted until the user says otherwise. */
export interface Absence {
  from: Instant;
  to: Instant;
  /** The activity that holds it. Its `end` is null while it runs. */
  work: TimerWork;
  start: Instant;
  end: Instant | null;
}

/** `discard` also stops the timer; `continue` discards and goes on from the user's return. */
export const awayAnswer = v.object({
  choice: v.picklist(['keep', 'discard', 'continue']),
  from: v.number(),
  to: v.number(),
});
export type AwayAnswer = v.InferOutput<typeof awayAnswer>;

export interface TimerQuota extends RunningQuota {
  activityId: number;
  /** The timer's start, or the cycle's when the timer began before it. */
  countsFrom: Instant;
  /** When the cycle ends. */
  countsUntil: Instant;
}

export interface TimerBudget extends RunningBudget {
  activityId: number;
  countsFrom: Instant;
}

export interface TimerState {
  /** `activityId` is null until the server has stored the start. */
  running: { activityId: number | null; uuid?: string; work: TimerWork; start: Instant } | null;
  /** Of the running activity, as the server last gave it. */
  quota: TimerQuota | null;
  budget: TimerBudget | null;
  /** Add it to this computer's clock, in milliseconds, to get the server's. */
  clockOffsetMs: number;
  /** Distinct work of the last days, newest first, to resume. */
  recent: TimerWork[];
  /** Oldest first. */
  unsent: UnsentEntry[];
  /** Oldest first. `running`, `unsent` and `entries` already show those that wait. */
  batches: QueuedEdits[];
  /** The queued starts and stops, as activities. */
  queued: TimeEntry[];
  /** The finished activities of the last days, with all that is queued, for when the server is unreachable. */
  entries: TimeEntry[];
  /** The oldest absence that awaits an answer. */
  away: Absence | null;
}

export const IDLE_TIMER: TimerState = {
  running: null,
  quota: null,
  budget: null,
  clockOffsetMs: 0,
  recent: [],
  unsent: [],
  batches: [],
  queued: [],
  entries: [],
  away: null,
};

/** How far back `recent` and `entries` go. */
export const RECENT_DAYS = 7;

export const waitingEdits = (batches: QueuedEdits[]): EntryEdit[] =>
  batches.flatMap(({ edits, refusal }) => (refusal ? [] : edits));

export const isSameWork = (a: TimerWork, b: TimerWork): boolean =>
  a.project_id === b.project_id &&
  a.ticket_id === b.ticket_id &&
  a.type_id === b.type_id &&
  a.description === b.description;

/** Another server may leave the related records out, and takes no new hours on a ticket. */
export function workOf({
  project_id,
  type_id,
  description,
  project,
  ticket,
  billable,
  client,
  type,
}: Activity): TimerWork {
  const names = {
    project: project?.name ?? null,
    client: (client ?? project?.client)?.name ?? null,
    type: (type as Activity['type'] | undefined)?.name ?? '',
  };
  return {
    project_id,
    type_id,
    description,
    names,
    ...(ticket && { ticket_id: ticket.id }),
    ...(billable === 0 && { billable: false }),
  };
}

/** Work that has no project or ticket yet. */
export const unclassifiedWork = (description = ''): TimerWork => ({
  project_id: null,
  type_id: UNCLASSIFIED_TYPE.id,
  description: description.trim() || 'Sem descrição',
  names: { project: null, client: null, type: UNCLASSIFIED_TYPE.name },
});

/** Takes work or an activity. */
export const isUnclassified = ({ type_id }: { type_id: number }): boolean => type_id === UNCLASSIFIED_TYPE.id;

/** Whether it has a project or a ticket. */
export const isFiled = ({ project_id, ticket_id }: TimerWork): boolean => Boolean(project_id ?? ticket_id);

/** The project's name, the ticket's number, or that there is neither yet. */
export function subjectOf(work: TimerWork): string | null {
  if (isUnclassified(work)) return 'Sem projeto';
  return work.ticket_id ? `Ticket #${work.ticket_id}` : work.names.project;
}

export const elapsedSeconds = ({ running, clockOffsetMs }: TimerState, nowMs: number): number =>
  running ? Math.max(0, Math.floor((nowMs + clockOffsetMs) / 1000) - running.start) : 0;

/** What a total must add to the stored activities: the queued and the running. An entry whose reply was lost is stored already. */
export function unstoredIntervals(
  stored: Interval[],
  { running, unsent }: Pick<TimerState, 'running' | 'unsent'>,
  now: Instant,
): Interval[] {
  const waiting = unsent
    .flatMap(({ start, end, refusal }) => (end === null || refusal ? [] : [{ start, end }]))
    .filter(({ start, end }) => !stored.some((each) => each.start === start && each.end === end));
  return running ? [...waiting, { start: running.start, end: now }] : waiting;
}
