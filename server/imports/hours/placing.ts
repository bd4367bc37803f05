// Where in its day a row goes that gave only a day and a duration.
import type { Day } from '@shared/domain/calendar';
import {
  atClockTime,
  dayInterval,
  dayOf,
  HOUR,
  splitAtMidnight,
  type Instant,
  type Interval,
} from '@shared/domain/time';

const MORNING = 8 * HOUR;

function firstGap(busy: Interval[], { start, end }: Interval, seconds: number): Instant | undefined {
  let free = start;
  for (const interval of busy) {
    if (interval.start - free >= seconds) break;
    free = Math.max(free, interval.end);
  }
  return free + seconds <= end ? free : undefined;
}

/** Each call takes the day's first free stretch from the morning on, else from midnight. In a full day it overlaps rather than spill into the next. */
export function createPlacer(
  taken: Interval[],
  zone: string,
): (midnight: Instant, seconds: number) => Instant {
  const days: Map<Day, Interval[]> = Map.groupBy(
    taken.flatMap((interval) => splitAtMidnight(interval, zone)),
    ({ day }) => day,
  );
  return (midnight, seconds) => {
    const day = dayOf(midnight, zone);
    const whole = dayInterval(day, zone);
    const busy = (days.get(day) ?? []).toSorted((a, b) => a.start - b.start);
    const start =
      firstGap(busy, { ...whole, start: atClockTime(day, MORNING, zone) }, seconds) ??
      firstGap(busy, whole, seconds);
    if (start === undefined) return whole.start;
    days.set(day, [...busy, { start, end: start + seconds }]);
    return start;
  };
}
