import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { personalSchedule, type employments, type Employment } from '@shared/api/work/employments';
import { idsOf } from '@shared/domain/rows';
import { matchesSearch } from '@shared/domain/search';
import { present } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { isAmong, paginateAll } from '../../db/lists';
import { visiblePeople, type Person } from '../calendar/people';

async function presentEmployments({ db }: Scope, people: Person[]): Promise<Employment[]> {
  const schedules = await db
    .selectFrom('user_schedules')
    .selectAll()
    .where(isAmong('user_id', idsOf(people)))
    .orderBy('starts_on')
    .execute();
  const schedulesOf = Map.groupBy(schedules, (row) => row.user_id);
  return people.map(({ id, name, active, hired_on, left_on, has_bank, bank_starts_on, payroll_code }) => ({
    id,
    name,
    active,
    hired_on,
    left_on,
    has_bank,
    bank_starts_on,
    payroll_code,
    schedules: (schedulesOf.get(id) ?? []).map((row) => present(personalSchedule, row, {})),
  }));
}

export const readPerson = async (scope: SignedInScope, id: number): Promise<Person> =>
  found((await visiblePeople(scope, { userIds: [id] }))[0]);

export const readEmployment = async (scope: SignedInScope, id: number): Promise<Employment> =>
  found((await presentEmployments(scope, [await readPerson(scope, id)]))[0]);

export async function listEmployments(
  scope: SignedInScope,
  query: Query<typeof employments.list>,
): Promise<Page<Employment>> {
  const { search, active, sort } = query;
  const people = (await visiblePeople(scope, {})).filter(
    (person) =>
      person.keepsTime &&
      person.active === (active ?? person.active) &&
      matchesSearch(person.name, search ?? ''),
  );
  if (sort?.key === 'id') people.sort((a, b) => a.id - b.id);
  const page = paginateAll(sort?.direction === 'desc' ? people.toReversed() : people, query);
  return { ...page, data: await presentEmployments(scope, page.data) };
}
