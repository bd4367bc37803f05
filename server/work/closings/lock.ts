// Months close in order, so a user's latest closed month locks all time up to its end.
import { MONTH_CLOSED } from '@shared/api/work/month-closings';
import { formatMonth, monthOf, type Day, type Month } from '@shared/domain/calendar';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

export interface Locks {
  closedThrough: (userId: number) => Month | undefined;
  isLocked: (userId: number, day: Day) => boolean;
}

export async function loadLocks({ db }: Scope, userIds: number[]): Promise<Locks> {
  const rows = await db
    .selectFrom('closed_months')
    .select((eb) => ['user_id', eb.fn.max('month').as('month')])
    .where(isAmong('user_id', userIds))
    .groupBy('user_id')
    .execute();
  const latest = new Map(rows.map(({ user_id, month }) => [user_id, month]));
  return {
    closedThrough: (userId) => latest.get(userId),
    isLocked: (userId, day) => monthOf(day) <= (latest.get(userId) ?? ''),
  };
}

/** Refuses a change that reaches back to `firstDay`. The caller holds the user's lock. */
export async function assertOpenFrom(scope: Scope, userId: number, firstDay: Day): Promise<void> {
  if (!(await loadLocks(scope, [userId])).isLocked(userId, firstDay)) return;
  throw conflict(
    `O mês ${formatMonth(monthOf(firstDay))} está fechado. Para alterá-lo, um gestor precisa reabri-lo.`,
    MONTH_CLOSED,
  );
}

export const loadLocksOf = (scope: Scope, rows: { user_id: number }[]): Promise<Locks> =>
  loadLocks(
    scope,
    rows.map((row) => row.user_id),
  );
