// A ticket's deadlines, as one pure function of its history, its targets and the calendar.
import { addDays, type Day } from './calendar';
import { atClockTime, dayOf, HOUR, MINUTE, type Instant, type Interval } from './time';
import { companyDay, type CompanyRules } from './work-policy';

export const CLOCKS = ['response', 'solution'] as const;
export type Clock = (typeof CLOCKS)[number];

/** A null sets no deadline for that clock. */
export interface SlaTarget {
  priority_id: number;
  response_minutes: number | null;
  solution_minutes: number | null;
}

export type Phase = 'active' | 'held' | 'closed';

export interface SlaHistory {
  openedAt: Instant;
  /** Oldest first. Before the first of them the ticket is active. */
  phases: { at: Instant; phase: Phase }[];
  /** The first public reply by staff. */
  respondedAt: Instant | null;
}

export interface Deadline {
  /** Null with no target, and while a clock with time left is on hold. */
  due: Instant | null;
  /** From when the deadline is near. */
  near: Instant | null;
  /** When the ticket was answered or closed. */
  endedAt: Instant | null;
}

export type Deadlines = Record<Clock, Deadline> & { paused: boolean };

/** The parts of an interval in which a policy's time passes, in order. The interval may have no end. */
export type SlaCalendar = (interval: Interval) => Iterable<Interval>;

export const ROUND_THE_CLOCK: SlaCalendar = (interval) => [interval];

/** Ends the search for a business day in a calendar that has none. */
const MOST_DAYS = 20 * 366;

export function commercialCalendar(rules: CompanyRules, zone: string): SlaCalendar {
  const known = new Map<Day, { hours: Interval | null; next: Day }>();
  function read(day: Day): { hours: Interval | null; next: Day } {
    const { kind, policy } = companyDay(day, rules);
    const at = (clock: number): Instant => atClockTime(day, clock, zone);
    const hours =
      kind === 'business' ? { start: at(policy.commercial_start), end: at(policy.commercial_end) } : null;
    const entry = { hours, next: addDays(day, 1) };
    known.set(day, entry);
    return entry;
  }
  return function* ({ start, end }) {
    for (let day = dayOf(start, zone), count = 0; count < MOST_DAYS; count++) {
      const { hours, next } = known.get(day) ?? read(day);
      day = next;
      if (!hours || hours.end <= start) continue;
      if (hours.start >= end) return;
      yield { start: Math.max(start, hours.start), end: Math.min(end, hours.end) };
    }
  };
}

/** The stretches in which a clock ran. One that has ended runs on from its end, to give the deadline that it had. */
function runsOf({ openedAt, phases }: SlaHistory, stops: Phase[], endedAt: Instant | null): Interval[] {
  const changes = [{ at: openedAt, phase: 'active' as const }, ...phases];
  const runs = changes.flatMap(({ at: start, phase }, index) => {
    const end = Math.min(changes[index + 1]?.at ?? Infinity, endedAt ?? Infinity);
    return stops.includes(phase) || end <= start ? [] : { start, end };
  });
  return endedAt === null ? runs : [...runs, { start: endedAt, end: Infinity }];
}

/** When the runs have counted this many seconds. */
function instantAfter(seconds: number, runs: Interval[], calendar: SlaCalendar): Instant | null {
  let left = seconds;
  for (const run of runs) {
    for (const { start, end } of calendar(run)) {
      if (left <= end - start) return start + left;
      left -= end - start;
    }
  }
  return null;
}

/** A deadline is near in the last quarter of its time, and always in the last hour of it. */
const secondsUntilNear = (target: number): number => Math.max(0, target - Math.max(target / 4, HOUR));

export function deadlinesOf(
  history: SlaHistory,
  target: Omit<SlaTarget, 'priority_id'>,
  calendar: SlaCalendar,
): Deadlines {
  const { openedAt, phases, respondedAt } = history;
  const phase = phases.at(-1)?.phase ?? 'active';
  const closedAt = phase === 'closed' ? (phases.at(-1)?.at ?? null) : null;
  function deadline(minutes: number | null, stops: Phase[], endedAt: Instant | null): Deadline {
    if (minutes === null) return { due: null, near: null, endedAt };
    const runs = runsOf(history, stops, endedAt);
    return {
      due: instantAfter(minutes * MINUTE, runs, calendar),
      near: instantAfter(secondsUntilNear(minutes * MINUTE), runs, calendar),
      endedAt,
    };
  }
  // A reply that follows the closing, as in "Enviar e fechar", finds the clock already stopped.
  const answeredAt = respondedAt === null ? null : Math.max(openedAt, respondedAt);
  const respondedOrClosedAt = Math.min(answeredAt ?? Infinity, closedAt ?? Infinity);
  return {
    response: deadline(
      target.response_minutes,
      ['closed'],
      Number.isFinite(respondedOrClosedAt) ? respondedOrClosedAt : null,
    ),
    solution: deadline(target.solution_minutes, ['held', 'closed'], closedAt),
    paused: phase !== 'active',
  };
}

/** Null while it is undecided, and where there is no deadline. */
export function wasMet({ due, endedAt }: Omit<Deadline, 'near'>, now: Instant): boolean | null {
  if (due === null) return null;
  if (endedAt !== null) return endedAt <= due;
  return now > due ? false : null;
}

export interface Tally {
  met: number;
  missed: number;
}

/** Rounded down to a tenth, so that 100% means that none was missed. Null while none is decided. */
export const percentMet = ({ met, missed }: Tally): number | null =>
  met + missed === 0 ? null : Math.floor((met * 1000) / (met + missed)) / 10;

/** Of responses and solutions together. */
export const percentOfBoth = ({ response, solution }: Record<Clock, Tally>): number | null =>
  percentMet({ met: response.met + solution.met, missed: response.missed + solution.missed });
