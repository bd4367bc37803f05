// Where a duration typed in the week grid goes on the clock.
import { addDays, type Day } from './calendar';
import { freeTime, lengthOf, longestFirst } from './free-time';
import { LONGEST_BREAK, NIGHT_ENDS, NIGHT_STARTS, NOON, shiftsOf } from './shifts';
import { atClockTime, MINUTE, type Interval } from './time';

/** In seconds after midnight. */
export interface CommercialHours {
  commercial_start: number;
  commercial_end: number;
}

const BREAK_ENDING_A_SHIFT = LONGEST_BREAK + MINUTE;

/**
 * The time in which work is ordinary: commercial hours, by daylight. It keeps clear of a night shift, since joining
 * one would change the day that the hours belong to, or how long the night lasts. `timed` is the work with real times.
 */
export function ordinaryTime(day: Day, hours: CommercialHours, timed: Interval[], zone: string): Interval {
  const at = (clock: number): number => atClockTime(day, clock, zone);
  const shifts = shiftsOf(timed, zone);
  const afterLastNight = shifts
    .filter((shift) => shift.day === addDays(day, -1))
    .map(({ end }) => Math.min(end + BREAK_ENDING_A_SHIFT, at(NOON)));
  const beforeTonight = shifts
    .filter(({ start }) => start > at(NIGHT_STARTS))
    .map(({ start }) => start - BREAK_ENDING_A_SHIFT);
  return {
    start: Math.max(at(hours.commercial_start), at(NIGHT_ENDS), ...afterLastNight),
    end: Math.min(at(hours.commercial_end), at(NIGHT_STARTS), ...beforeTonight),
  };
}

/** Each duration whole, in the first free time that holds it. Null when one does not fit. */
export function packWhole(durations: number[], within: Interval, busy: Interval[]): Interval[] | null {
  const spans: Interval[] = [];
  for (const seconds of durations) {
    const gap = freeTime(within, [...busy, ...spans]).find((free) => lengthOf(free) >= seconds);
    if (!gap) return null;
    spans.push({ start: gap.start, end: gap.start + seconds });
  }
  return spans;
}

/** Takes `seconds` from the beginnings of the intervals, in their order. */
export function takeFrom(intervals: Interval[], seconds: number): Interval[] {
  let left = seconds;
  return intervals.flatMap(({ start, end }) => {
    const taken = Math.min(left, end - start);
    left -= taken;
    return taken > 0 ? { start, end: start + taken } : [];
  });
}

/** One duration in as few parts as the gaps allow. */
export const splitAcross = (gaps: Interval[], seconds: number): Interval[] =>
  takeFrom(longestFirst(gaps), seconds).toSorted((a, b) => a.start - b.start);
