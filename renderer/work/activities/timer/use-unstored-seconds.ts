import { companyZone, useNow } from '@renderer/stores/clock';
import { useTimer } from '@renderer/stores/timer';
import type { Day } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { dayInterval, overlapSeconds, type Interval } from '@shared/domain/time';
import { unstoredIntervals } from '@shared/timer/state';

/** What the running timer and the queued entries add to a day's `stored` activities, second by second. */
export function useUnstoredSeconds(stored: Interval[]): (day: Day) => number {
  const running = useTimer((state) => state.running);
  const unsent = useTimer((state) => state.unsent);
  const intervals = unstoredIntervals(stored, { running, unsent }, useNow());
  return (day) => sumOf(intervals, (interval) => overlapSeconds(interval, dayInterval(day, companyZone())));
}
