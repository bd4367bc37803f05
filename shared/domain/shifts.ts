import { addDays, type Day } from './calendar';
import { atClockTime, dayOf, HOUR, overlapSeconds, type Interval } from './time';

export const LONGEST_BREAK = 2 * HOUR;
export const NOON = 12 * HOUR;
export const NIGHT_STARTS = 22 * HOUR;
export const NIGHT_ENDS = 5 * HOUR;

/** What closing a month points out. Neither changes a figure. */
const LEAST_REST = 11 * HOUR;
export const LONGEST_DAY = 10 * HOUR;

/** Work with no break of more than two hours. It belongs to the day on which it began. */
export interface Shift extends Interval {
  day: Day;
}

/** One person's shifts, in order. One that reaches the next day's noon ends there, and another begins. */
export function shiftsOf(work: readonly Interval[], zone: string): Shift[] {
  const shifts: Shift[] = [];
  let limit = 0;
  for (const { start, end } of work.toSorted((a, b) => a.start - b.start)) {
    let shift = shifts.at(-1);
    for (let cursor = Math.max(start, shift?.end ?? start); cursor < end; cursor = shift.end) {
      if (!shift || cursor - shift.end > LONGEST_BREAK || cursor >= limit) {
        shift = { day: dayOf(cursor, zone), start: cursor, end: cursor };
        shifts.push(shift);
        limit = atClockTime(addDays(shift.day, 1), NOON, zone);
      }
      shift.end = Math.min(end, limit);
    }
  }
  return shifts;
}

/** The night hours in a part of a shift that lies within `day`. */
export function nightSeconds(part: Interval, day: Day, shift: Shift, zone: string): number {
  const seconds = part.end - part.start;
  // The night goes on past 05:00 for a shift that was under way at 22:00.
  if (shift.day < day && shift.start <= atClockTime(shift.day, NIGHT_STARTS, zone)) return seconds;
  const daylight = { start: atClockTime(day, NIGHT_ENDS, zone), end: atClockTime(day, NIGHT_STARTS, zone) };
  return seconds - overlapSeconds(part, daylight);
}

/** A night hour lasts 52 min 30 s, so seven on the clock are paid as eight. */
export const reducedNight = (seconds: number): number => Math.round((seconds * 8) / 7);

/** The days whose first shift began too soon after an earlier day's last. */
export const shortRests = (shifts: readonly Shift[]): { day: Day; seconds: number }[] =>
  shifts.flatMap(({ day, start }, index) => {
    const before = shifts[index - 1];
    return before && before.day < day && start - before.end < LEAST_REST
      ? { day, seconds: start - before.end }
      : [];
  });
