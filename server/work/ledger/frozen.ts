// Which hours may no longer change. Months close in order, so a person's latest closed month freezes all time up to its end.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { MONTH_CLOSED } from '@shared/api/work/month-closings';
import { formatMonth, monthOf, type Day, type Month } from '@shared/domain/calendar';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { HoursLock } from './locks';

export const lastClosedMonth = (userId: Expression<unknown>): RawBuilder<Month | null> =>
  sql`(select max(month) from closed_months where closed_months.user_id = ${userId})`;

/** On `activity_slices`. */
export const IS_OPEN = sql<SqlBool>`substr(activity_slices.day, 1, 7) >
  coalesce(${lastClosedMonth(sql.ref('activity_slices.user_id'))}, '')`;

export interface Frozen {
  closedThrough: (userId: number) => Month | undefined;
  isFrozen: (userId: number, day: Day) => boolean;
}

export async function loadFrozen({ db }: Scope, userIds: number[]): Promise<Frozen> {
  const rows = await db
    .selectFrom('users')
    .select(['id', lastClosedMonth(sql.ref('users.id')).as('month')])
    .where(isAmong('id', userIds))
    .execute();
  const latest = new Map(rows.map(({ id, month }) => [id, month ?? undefined]));
  return {
    closedThrough: (userId) => latest.get(userId),
    isFrozen: (userId, day) => monthOf(day) <= (latest.get(userId) ?? ''),
  };
}

/** Refuses a change that reaches back to `firstDay`. */
export async function assertOpenFrom(scope: Scope, { userId }: HoursLock, firstDay: Day): Promise<void> {
  if (!(await loadFrozen(scope, [userId])).isFrozen(userId, firstDay)) return;
  throw conflict(
    `O mês ${formatMonth(monthOf(firstDay))} está fechado. Para alterá-lo, um gestor precisa reabri-lo.`,
    MONTH_CLOSED,
  );
}

export const loadFrozenOf = (scope: Scope, rows: { user_id: number }[]): Promise<Frozen> =>
  loadFrozen(
    scope,
    rows.map((row) => row.user_id),
  );
