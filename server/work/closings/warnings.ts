// What a manager should see before closing a month. None of it stands in the way.
import type { FullWorkedDay } from '@shared/api/work/hours-bank';
import type { MonthClosing } from '@shared/api/work/month-closings';
import { monthOf, monthRange, type Day, type Month } from '@shared/domain/calendar';
import { MONTH_FIGURES, monthFigures, type MonthFigure } from '@shared/domain/month-figures';
import { daysDeciding } from '@shared/domain/overtime';
import { LONGEST_DAY, shiftsOf, shortRests } from '@shared/domain/shifts';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

type DaySeconds = { day: Day; seconds: number }[];

export function changesSinceSubmitted(
  event: Row<'closing_events'> | undefined,
  days: FullWorkedDay[],
): NonNullable<MonthClosing['changed_figures']> {
  if (event?.state !== 'submitted') return [];
  const now = monthFigures(days);
  const then = { ...now, time_total: event.seconds, ...(JSON.parse(event.figures ?? '{}') as object) };
  return (Object.keys(MONTH_FIGURES) as MonthFigure[])
    .filter((figure) => then[figure] !== now[figure])
    .map((figure) => ({ figure, submitted: then[figure], now: now[figure] }));
}

export const longDays = (days: FullWorkedDay[]): DaySeconds =>
  days.flatMap(({ day, detail }) => (detail.worked > LONGEST_DAY ? { day, seconds: detail.worked } : []));

export async function loadShortRests(
  { db, zone }: Scope,
  userIds: number[],
  month: Month,
): Promise<(userId: number) => DaySeconds> {
  const { from, to } = daysDeciding(monthRange(month));
  const work = await db
    .selectFrom('activity_slices')
    .select(['user_id', 'started_at as start', 'ended_at as end'])
    .where(isAmong('user_id', userIds))
    .where('day', '>=', from)
    .where('day', '<=', to)
    .execute();
  const workOf = Map.groupBy(work, (row) => row.user_id);
  return (userId) =>
    shortRests(shiftsOf(workOf.get(userId) ?? [], zone)).filter(({ day }) => monthOf(day) === month);
}
