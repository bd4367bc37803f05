import { call } from '@renderer/stores/call';
import { companyZone, today } from '@renderer/stores/clock';
import { activities, type Activity } from '@shared/api/work/activities';
import type { QueryInput } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import type { DayRange } from '@shared/domain/calendar';
import { dayInterval } from '@shared/domain/time';
import type { GridEntry } from '@shared/domain/week-grid';
import { workOf, type TimerWork } from '@shared/timer/state';
import { intervalOf } from '../activities/timer/days';

export type Entry = GridEntry & { activity: Activity };

export const rowKey = ({ project_id, ticket_id, type_id, description, billable }: TimerWork): string =>
  `${project_id} ${ticket_id} ${type_id} ${billable ?? true} ${description}`;

export const distinctRows = (works: TimerWork[]): TimerWork[] => [
  ...new Map(works.map((work) => [rowKey(work), work])).values(),
];

export const activitiesIn = (
  userId: number,
  { from, to }: DayRange,
): { query: QueryInput<typeof activities.list> } => ({
  query: {
    user_id: userId,
    timestamp_start: `${from} 00:00:00`,
    timestamp_end: `${to} 23:59:59`,
    sort: 'timestamp_start:asc',
    perPage: LIMITS.perPage,
  },
});

export function toEntry(activity: Activity): Entry {
  const zone = companyZone();
  const running = activity.timestamp_end === null;
  const { start, end } = intervalOf(activity, activity.timestamp_end ?? activity.timestamp_start, zone);
  const reach = running ? dayInterval(today(), zone).end : end;
  const placed = activity.placed === 1;
  return { id: activity.id, row: rowKey(workOf(activity)), running, placed, start, end: reach, activity };
}

export const readEntries = async (userId: number, range: DayRange): Promise<Entry[]> =>
  (await call(activities.list, activitiesIn(userId, range))).data.map(toEntry);
