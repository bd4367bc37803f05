import { sql } from 'kysely';
import { EARLIER_MONTH_OPEN } from '@shared/api/work/month-closings';
import {
  formatDay,
  formatMonth,
  monthOf,
  monthRange,
  shiftMonth,
  type Day,
  type Month,
} from '@shared/domain/calendar';
import { dayInterval, dayOf, type Instant, type Interval } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadUnclassified, type Unclassified } from '../ledger/unclassified';

/** What a user has after their latest closed month. */
interface OpenWork {
  /** The first month with hours, an absence or a bank entry. */
  firstMonth?: Month;
  runningSince?: Instant;
  unclassified: Unclassified[];
}

interface OpenWorkRow {
  id: number;
  closed: Month | null;
  worked: Day | null;
  entered: Day | null;
  absent: Day | null;
  running: Instant | null;
}

function openWorkOf({
  closed,
  worked,
  entered,
  absent,
  running,
}: OpenWorkRow): Omit<OpenWork, 'unclassified'> {
  const [first] = [worked, entered, absent].flatMap((day) => (day ? monthOf(day) : [])).toSorted();
  // An absence may have begun in a month that is closed.
  const firstMonth = first && closed && first <= closed ? shiftMonth(closed, 1) : first;
  return { firstMonth, runningSince: running ?? undefined };
}

export async function loadOpenWork(scope: Scope, userIds: number[]): Promise<(userId: number) => OpenWork> {
  const closedTo = sql`coalesce(people.closed, '0') || '-99'`;
  const { rows } = await sql<OpenWorkRow>`
    select id, closed,
      (select min(day) from activity_slices where user_id = people.id and day > (${closedTo})) as worked,
      (select min(day) from bank_entries where user_id = people.id and day > (${closedTo})) as entered,
      (select min(starts_on) from absences where user_id = people.id and ends_on > (${closedTo})) as absent,
      (select started_at from activities where user_id = people.id and ended_at is null) as running
    from (
      select id, (select max(month) from closed_months where user_id = users.id) as closed
      from users where ${isAmong('users.id', userIds)}
    ) as people`.execute(scope.db);
  const byUser = new Map(rows.map((row) => [row.id, openWorkOf(row)]));
  const unclassifiedOf = Map.groupBy(await loadUnclassified(scope, userIds), ({ user_id }) => user_id);
  return (userId) => ({ ...byUser.get(userId), unclassified: unclassifiedOf.get(userId) ?? [] });
}

export function monthInterval(month: Month, zone: string): Interval {
  const { from, to } = monthRange(month);
  return { start: dayInterval(from, zone).start, end: dayInterval(to, zone).end };
}

/** Why a month that is still open cannot close now. */
export function obstacleToClosing(
  month: Month,
  { firstMonth, runningSince, unclassified: [oldest] }: OpenWork,
  zone: string,
  includeEarlier = false,
): string | null {
  const { end } = monthInterval(month, zone);
  if (runningSince !== undefined && runningSince < end) return 'Há um timer em andamento neste mês.';
  if (oldest && oldest.start < end)
    return `Há horas a classificar, as primeiras em ${formatDay(dayOf(oldest.start, zone))}.`;
  const skipsAMonth = !includeEarlier && firstMonth && firstMonth < month;
  return skipsAMonth ? `${EARLIER_MONTH_OPEN} ${formatMonth(firstMonth)}.` : null;
}
