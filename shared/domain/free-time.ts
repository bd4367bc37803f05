// Keeping one person's activities off one another.
import { MINUTE, type Instant, type Interval } from './time';

export const lengthOf = ({ start, end }: Interval): number => end - start;

/** The parts of `within` that nothing in `busy` covers, in order. */
export function freeTime(within: Interval, busy: readonly Interval[]): Interval[] {
  const gaps: Interval[] = [];
  let cursor = within.start;
  for (const { start, end } of busy.toSorted((a, b) => a.start - b.start)) {
    gaps.push({ start: cursor, end: Math.min(start, within.end) });
    cursor = Math.max(cursor, end);
  }
  return [...gaps, { start: cursor, end: within.end }].filter((gap) => lengthOf(gap) > 0);
}

export const longestFirst = (gaps: readonly Interval[]): Interval[] =>
  gaps.toSorted((a, b) => lengthOf(b) - lengthOf(a));

/** Lists leave the seconds out, so a start typed as the minute in which another activity ends means that end. */
export function startAfterEnds({ start, end }: Interval, otherEnds: readonly Instant[]): Instant {
  if (start % MINUTE !== 0) return start;
  return Math.max(start, ...otherEnds.filter((other) => other < Math.min(start + MINUTE, end)));
}
