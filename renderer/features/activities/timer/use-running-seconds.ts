import { companyZone, useNow } from '@renderer/stores/clock';
import { useTimer } from '@renderer/stores/timer';
import type { Day } from '@shared/domain/calendar';
import { dayInterval, overlapSeconds } from '@shared/domain/time';

/** How much of the running activity falls in a day, second by second. */
export function useRunningSeconds(): (day: Day) => number {
  const start = useTimer((state) => state.running?.start);
  const end = useNow();
  return (day) => (start === undefined ? 0 : overlapSeconds({ start, end }, dayInterval(day, companyZone())));
}
