import type { Activity } from '@shared/api/work/activities';
import type { Day } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import { splitAtMidnight, toInstant, type Interval } from '@shared/domain/time';
import type { FinishedEntry } from '@shared/timer/entries';
import type { TimerWork } from '@shared/timer/state';

/** The part of an activity that falls in one day. */
export interface Piece extends Interval {
  entry: FinishedEntry;
  crossesMidnight: boolean;
}

export interface HistoryDay {
  day: Day;
  seconds: number;
  pieces: Piece[];
}

export interface HistoryProps {
  days: HistoryDay[];
  stored: Interval[];
  today: Day;
}

export function intervalOf(
  { utc_start, total, timestamp_start }: Activity,
  end: string,
  zone: string,
): Interval {
  if (!utc_start) return { start: toInstant(timestamp_start, zone), end: toInstant(end, zone) };
  const start = toInstant(utc_start, zone);
  return { start, end: start + total };
}

export const finishedIntervals = (activities: Activity[], zone: string): Interval[] =>
  activities.flatMap((activity) =>
    activity.timestamp_end ? [intervalOf(activity, activity.timestamp_end, zone)] : [],
  );

/** Finished activities by day, newest first. Days before `since` are left out, as their totals would be partial. */
export function groupByDay(entries: FinishedEntry[], since: Day, zone: string): HistoryDay[] {
  const pieces = entries.flatMap((entry) => {
    const parts = splitAtMidnight(entry, zone);
    return parts.map((part) => ({ ...part, entry, crossesMidnight: parts.length > 1 }));
  });
  const newestFirst = pieces.filter(({ day }) => day >= since).toSorted((a, b) => b.start - a.start);
  return [...Map.groupBy(newestFirst, ({ day }) => day)].map(([day, ofDay]) => ({
    day,
    pieces: ofDay,
    seconds: sumOf(ofDay, ({ start, end }) => end - start),
  }));
}

type Named = { name: string } | null | undefined;

export const namesOf = (
  project: { name: string; client: Named } | null | undefined,
  type: Named,
): TimerWork['names'] => ({
  project: project?.name ?? null,
  client: project?.client?.name ?? null,
  type: type?.name ?? '',
});
