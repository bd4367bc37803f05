import { sql } from 'kysely';
import { EARLIER_MONTH_OPEN } from '@shared/api/work/month-closings';
import { formatMonth, monthOf, monthRange, shiftMonth, type Day, type Month } from '@shared/domain/calendar';
import { dayInterval, type Instant } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

/** What a user has after their latest closed month. */
interface OpenWork {
  /** The first month with hours, an absence or a bank entry. */
  firstMonth?: Month;
  runningSince?: Instant;
}

interface OpenWorkRow {
  id: number;
  closed: Month | null;
  worked: Day | null;
  entered: Day | null;
  absent: Day | null;
  running: Instant | null;
}

function openWorkOf({ closed, worked, entered, absent, running }: OpenWorkRow): OpenWork {
  const [first] = [worked, entered, absent].flatMap((day) => (day ? monthOf(day) : [])).toSorted();
  // An absence may have begun in a month that is closed.
  const firstMonth = first && closed && first <= closed ? shiftMonth(closed, 1) : first;
  return { firstMonth, runningSince: running ?? undefined };
}

export async function loadOpenWork({ db }: Scope, userIds: number[]): Promise<(userId: number) => OpenWork> {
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
    ) as people`.execute(db);
  const byUser = new Map(rows.map((row) => [row.id, openWorkOf(row)]));
  return (userId) => byUser.get(userId) ?? {};
}

/** Why a month that is still open cannot close now. */
export function obstacleToClosing(
  month: Month,
  { firstMonth, runningSince }: OpenWork,
  zone: string,
  includeEarlier = false,
): string | null {
  if (runningSince !== undefined && runningSince < dayInterval(monthRange(month).to, zone).end)
    return 'Há um timer em andamento neste mês.';
  const skipsAMonth = !includeEarlier && firstMonth && firstMonth < month;
  return skipsAMonth ? `${EARLIER_MONTH_OPEN} ${formatMonth(firstMonth)}.` : null;
}
