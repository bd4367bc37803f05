import type { WorkedDay } from '@shared/api/work/hours-bank';
import type { Day } from '@shared/domain/calendar';
import { lengthOf } from '@shared/domain/free-time';
import { sumOf } from '@shared/domain/rows';
import { atClockTime, dayInterval, overlapSeconds, type Instant, type Interval } from '@shared/domain/time';
import {
  coveredSeconds,
  gapsOf,
  inLanes,
  overlapsOf,
  type Lane,
  type Overlap,
} from '@shared/domain/timeline';
import { DEFAULT_POLICY } from '@shared/domain/work-policy';
import type { TimeEntry } from '@shared/timer/entries';

/** An activity, or the part of it that falls on one day. A running one reaches the present. */
export interface Stretch extends Interval {
  entry: TimeEntry;
}

export interface CalendarDay extends Interval {
  day: Day;
  /** Unknown with no server. */
  rules: WorkedDay | undefined;
  commercial: Interval;
  seconds: number;
  expected: number;
  /** It has all the hours that it expects, so its gaps are only breaks. */
  isComplete: boolean;
  pieces: (Stretch & Lane)[];
  gaps: Interval[];
  overlaps: Overlap<Stretch>[];
}

export const stretchOf = (entry: TimeEntry, now: Instant): Stretch => ({
  entry,
  start: entry.start,
  end: entry.end ?? Math.max(now, entry.start + 1),
});

export const partsWithin = <Item extends Interval>(day: Interval, items: Item[]): Item[] =>
  items
    .filter((item) => overlapSeconds(item, day) > 0)
    .map((item) => ({ ...item, start: Math.max(item.start, day.start), end: Math.min(item.end, day.end) }));

const expectedSeconds = (rules: WorkedDay | undefined): number =>
  rules && rules.detail?.tracked !== false ? rules.expected : 0;

function lackingSeconds(rules: WorkedDay | undefined, covered: number): number {
  if (!rules) return 0;
  // A night shift counts toward the day on which it began, which only the server works out.
  const lacking = expectedSeconds(rules) - Math.max(covered, rules.detail?.worked ?? 0);
  return lacking > rules.tolerance ? lacking : 0;
}

export function layOutDay(
  day: Day,
  rules: WorkedDay | undefined,
  all: Stretch[],
  now: Instant,
  zone: string,
): CalendarDay {
  const whole = dayInterval(day, zone);
  const pieces = partsWithin(whole, all);
  const { commercial_start, commercial_end } = rules ?? DEFAULT_POLICY;
  const commercial = {
    start: atClockTime(day, commercial_start, zone),
    end: atClockTime(day, commercial_end, zone),
  };
  const lacking = lackingSeconds(rules, coveredSeconds(whole, pieces));
  const past = { start: whole.start, end: Math.min(whole.end, now) };
  return {
    ...whole,
    day,
    rules,
    commercial,
    seconds: sumOf(pieces, lengthOf),
    expected: expectedSeconds(rules),
    isComplete: rules !== undefined && lacking === 0,
    pieces: inLanes(pieces),
    gaps: rules?.locked ? [] : gapsOf({ past, commercial, lacking }, pieces),
    overlaps: overlapsOf(pieces),
  };
}
