import { sql } from 'kysely';
import { addDays, monthOf, monthRange, shiftMonth, type Day, type Month } from '@shared/domain/calendar';
import type { Movement } from '@shared/domain/hours-bank';
import { idsOf, sumOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadFrozen } from '../ledger/frozen';
import { followedFrom, type Person } from '../calendar/people';
import { loadCompanyRules } from '../calendar/queries';
import { loadWorkedDays } from '../ledger/worked-days';

export interface BankMovement extends Movement {
  user_id: number;
  source: 'overtime' | 'compensation' | 'entry';
}

const earliest = (days: Day[]): Day | undefined => days.toSorted()[0];
const latest = (days: Day[]): Day => days.toSorted().at(-1) ?? '';

async function overtimeMovements(
  { db }: Scope,
  people: Person[],
  aged: Month,
  to: Day,
): Promise<BankMovement[]> {
  if (people.length === 0) return [];
  const lastAged = monthRange(aged).to;
  const firstRecent = addDays(lastAged, 1);
  const ids = people.map(({ id }) => sql`(${sql.lit(id)})`);
  const { rows } = await sql<BankMovement>`
    with banks (person) as (values ${sql.join(ids)})
    select user_id, substr(day, 1, 7) as month, sum(bank) as seconds, 'overtime' as source
    from banks join activity_slices on user_id = person and day between ${firstRecent} and ${to}
    where bank > 0 group by 1, 2
    union all
    select person, ${aged}, (
      select coalesce(sum(bank), 0) from activity_slices
      where bank > 0 and user_id = person and day <= ${lastAged}
    ), 'overtime' from banks`.execute(db);
  const unbanked = await db
    .selectFrom('closed_months')
    .select(['user_id', 'month', 'unbanked'])
    .where(isAmong('user_id', idsOf(people)))
    .where('unbanked', '>', 0)
    .execute();
  const unbankedIn = Map.groupBy(unbanked, ({ user_id, month }) => `${user_id} ${latest([month, aged])}`);
  return rows.map((row) => ({
    ...row,
    seconds:
      row.seconds - sumOf(unbankedIn.get(`${row.user_id} ${row.month}`) ?? [], (month) => month.unbanked),
  }));
}

/** Open months' compensation is worked out day by day, starting at the first day that can have any. */
async function openCompensation(scope: Scope, people: Person[], to: Day): Promise<BankMovement[]> {
  const ids = idsOf(people);
  const { closedThrough } = await loadFrozen(scope, ids);
  const debitStarts = (await loadCompanyRules(scope)).policies
    .filter((policy) => policy.debits_short_days)
    .map((policy) => policy.starts_on);
  const taken = await scope.db
    .selectFrom('absences')
    .select(['user_id', 'starts_on', 'ends_on'])
    .where(isAmong('user_id', ids))
    .where('kind', '=', 'compensation')
    .execute();
  const takenBy = Map.groupBy(taken, (absence) => absence.user_id);

  const firstDays = new Map<Person, Day>();
  for (const person of people) {
    const closed = closedThrough(person.id);
    const openFrom = latest([person.bank_starts_on ?? '', closed ? `${shiftMonth(closed, 1)}-01` : '']);
    const absences = (takenBy.get(person.id) ?? []).filter(({ ends_on }) => ends_on >= openFrom);
    const debitsFrom = debitStarts.map((day) => latest([day, followedFrom(person)]));
    const first = earliest([...debitsFrom, ...absences.map(({ starts_on }) => starts_on)]);
    if (first && latest([first, openFrom]) <= to) firstDays.set(person, latest([first, openFrom]));
  }
  const from = earliest([...firstDays.values()]);
  if (!from) return [];
  const workedDays = await loadWorkedDays(scope, [...firstDays.keys()], { from, to });
  return [...firstDays.keys()].flatMap(({ id: user_id }) =>
    workedDays(user_id)
      .filter((day) => !day.locked && day.time_compensed > 0)
      .map((day) => ({
        user_id,
        month: monthOf(day.day),
        seconds: -day.time_compensed,
        source: 'compensation' as const,
      })),
  );
}

/**
 * Everything that went into or out of each person's bank, up to the end of `through`. The overtime of all months
 * up to `aged` comes as one movement in that month, so `aged` must be overdue in every balance that is asked for.
 */
export async function loadMovements(
  scope: Scope,
  people: Person[],
  { aged, through }: Record<'aged' | 'through', Month>,
): Promise<(userId: number) => BankMovement[]> {
  const { to } = monthRange(through);
  const ofThem = isAmong('user_id', idsOf(people));
  const entries = await scope.db
    .selectFrom('bank_entries')
    .select(['user_id', 'day', 'seconds'])
    .where(ofThem)
    .where('day', '<=', to)
    .execute();
  const closed = await scope.db
    .selectFrom('closed_months')
    .select(['user_id', 'month', 'compensed'])
    .where(ofThem)
    .where('compensed', '>', 0)
    .execute();
  const movements: BankMovement[] = [
    ...(await overtimeMovements(scope, people, aged, to)),
    ...(await openCompensation(scope, people, to)),
    ...closed.map(({ user_id, month, compensed }) => ({
      user_id,
      month,
      seconds: -compensed,
      source: 'compensation' as const,
    })),
    ...entries.map(({ user_id, day, seconds }) => ({
      user_id,
      month: monthOf(day),
      seconds,
      source: 'entry' as const,
    })),
  ];
  const byUser = Map.groupBy(movements, (movement) => movement.user_id);
  return (userId) => byUser.get(userId) ?? [];
}
