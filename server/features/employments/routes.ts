import { employments, type Employment } from '@shared/api/employments';
import { idsOf } from '@shared/domain/rows';
import { matchesSearch } from '@shared/domain/search';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { isAmong, paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { visiblePeople, type Person } from '../work-calendar/people';
import { updateEmployment } from './changes';

async function presentEmployments({ db }: Scope, people: Person[]): Promise<Employment[]> {
  const schedules = await db
    .selectFrom('user_schedules')
    .selectAll()
    .where(isAmong('user_id', idsOf(people)))
    .orderBy('starts_on')
    .execute();
  const schedulesOf = Map.groupBy(schedules, (row) => row.user_id);
  return people.map(({ id, name, active, hired_on, left_on, has_bank, bank_starts_on }) => ({
    id,
    name,
    active,
    hired_on,
    left_on,
    has_bank,
    bank_starts_on,
    schedules: (schedulesOf.get(id) ?? []).map(({ starts_on, daily_seconds }) => ({
      starts_on,
      daily_seconds,
    })),
  }));
}

const readPerson = async (scope: SignedInScope, id: number): Promise<Person> =>
  found((await visiblePeople(scope, { userIds: [id] }))[0]);

const readEmployment = async (scope: SignedInScope, id: number): Promise<Employment> =>
  found((await presentEmployments(scope, [await readPerson(scope, id)]))[0]);

export const routes = [
  route(employments.list, async (context) => {
    const { search, active, sort } = context.query;
    const people = (await visiblePeople(context, {})).filter(
      (person) =>
        person.keepsTime &&
        person.active === (active ?? person.active) &&
        matchesSearch(person.name, search ?? ''),
    );
    if (sort?.key === 'id') people.sort((a, b) => a.id - b.id);
    const page = paginateAll(sort?.direction === 'desc' ? people.toReversed() : people, context.query);
    return { ...page, data: await presentEmployments(context, page.data) };
  }),

  route(employments.show, (context) => readEmployment(context, context.params.id)),

  route(employments.update, async (context) => {
    await updateEmployment(context, await readPerson(context, context.params.id), context.body);
    return readEmployment(context, context.params.id);
  }),
];
