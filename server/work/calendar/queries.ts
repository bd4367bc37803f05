import { monthOf, type Day, type DayRange } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import {
  companyDay,
  personDay,
  type CompanyDay,
  type CompanyRules,
  type PersonRules,
  type WorkDay,
} from '@shared/domain/work-policy';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { followedFrom, loadPeople, type Person } from './people';

export async function loadCompanyRules({ db }: Scope): Promise<CompanyRules> {
  const policies = await db.selectFrom('work_policies').selectAll().execute();
  return {
    policies: policies.map(({ id: _id, created_at: _created, updated_at: _updated, ...policy }) => policy),
    holidays: await db.selectFrom('holidays').select(['day', 'name', 'yearly']).execute(),
  };
}

async function loadPersonRules(
  { db }: Scope,
  people: Person[],
  { from, to }: DayRange,
): Promise<Map<number, PersonRules>> {
  const ofThem = isAmong('user_id', idsOf(people));
  const schedules = await db.selectFrom('user_schedules').selectAll().where(ofThem).execute();
  const absences = await db
    .selectFrom('absences')
    .selectAll()
    .where(ofThem)
    .where('ends_on', '>=', from)
    .where('starts_on', '<=', to)
    .orderBy('id')
    .execute();
  const schedulesOf = Map.groupBy(schedules, (row) => row.user_id);
  const absencesOf = Map.groupBy(absences, (row) => row.user_id);
  return new Map(
    people.map((person) => {
      const { id, hired_on, left_on, created_on, has_bank, bank_starts_on } = person;
      const rules = {
        hired_on,
        left_on,
        tracked_from: hired_on ?? created_on,
        debits_from: followedFrom(person),
        has_bank,
        bank_starts_on,
        schedules: schedulesOf.get(id) ?? [],
        absences: absencesOf.get(id) ?? [],
      };
      return [id, rules];
    }),
  );
}

async function loadFrozenDays(
  { db }: Scope,
  people: Person[],
  { from, to }: DayRange,
): Promise<Map<string, WorkDay[]>> {
  const rows = await db
    .selectFrom('closed_months')
    .select(['user_id', 'month', 'work_days'])
    .where(isAmong('user_id', idsOf(people)))
    .where('month', '>=', monthOf(from))
    .where('month', '<=', monthOf(to))
    .execute();
  return new Map(rows.map((row) => [`${row.user_id} ${row.month}`, JSON.parse(row.work_days) as WorkDay[]]));
}

/** What a day within the loaded range asks of a person. A closed month answers as it stood when it closed. */
export type Calendar = (userId: number, day: Day) => WorkDay;

export async function loadCalendar(scope: Scope, people: Person[], range: DayRange): Promise<Calendar> {
  const company = await loadCompanyRules(scope);
  const rules = await loadPersonRules(scope, people, range);
  const frozen = await loadFrozenDays(scope, people, range);
  const commonDays = new Map<Day, CompanyDay>();
  return (userId, day) => {
    const closed = frozen.get(`${userId} ${monthOf(day)}`)?.[Number(day.slice(8)) - 1];
    if (closed) return closed;
    const common = commonDays.get(day) ?? companyDay(day, company);
    commonDays.set(day, common);
    return personDay(common, found(rules.get(userId)));
  };
}

export async function loadWorkDays(scope: Scope, userId: number, days: Day[]): Promise<WorkDay[]> {
  const sorted = days.toSorted();
  const [from, to] = [sorted[0], sorted.at(-1)];
  if (!from || !to) return [];
  const calendar = await loadCalendar(scope, await loadPeople(scope, isAmong('users.id', [userId])), {
    from,
    to,
  });
  return days.map((day) => calendar(userId, day));
}
