import { sql } from 'kysely';
import { hourlyCosts, type HourlyCost, type MissingCost } from '@shared/api/billing/costs';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { Day } from '@shared/domain/calendar';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine, type RowOf } from '../../db/lists';
import { findSettings } from '../settings/queries';

const selectCosts = ({ db }: Scope) =>
  db
    .selectFrom('hourly_costs as costs')
    .innerJoin('users', 'users.id', 'costs.user_id')
    .selectAll('costs')
    .select('users.name');

const presentCost = ({ zone }: Scope, row: RowOf<typeof selectCosts>): HourlyCost =>
  present(hourlyCosts.show.response, row, {
    user: { id: row.user_id, name: row.name },
    ...presentStamps(row, zone),
  });

export const readCost = async (scope: Scope, id: number): Promise<HourlyCost> =>
  presentCost(scope, found(await selectCosts(scope).where('costs.id', '=', id).executeTakeFirst()));

export function listCosts(scope: Scope, query: Query<typeof hourlyCosts.list>): Promise<Page<HourlyCost>> {
  const matching = refine(selectCosts(scope), query, {
    search: ['users.name'],
    filters: { 'costs.user_id': query.user_id },
    sorts: {
      user: { text: 'users.name' },
      starts_on: 'costs.starts_on',
      hourly_cost: 'costs.hourly_cost',
      id: 'costs.id',
    },
    defaultSort: { key: 'user', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentCost(scope, row)));
}

/** A cost never ends, so the only hours without one are those before a person's first. */
export async function listMissingCosts(scope: Scope): Promise<MissingCost[]> {
  const firstMonth = (await findSettings(scope))?.starts_on ?? '';
  const firstUncosted = sql<Day | null>`(select min(day) from activity_slices
    where user_id = users.id and day >= ${firstMonth}
      and day < coalesce((select min(starts_on) from hourly_costs where user_id = users.id), '9'))`;
  const people = await scope.db
    .selectFrom('users')
    .select(['id', 'name', firstUncosted.as('since')])
    .orderBy(sql`fold(name)`)
    .execute();
  return people.flatMap(({ since, ...user }) => (since ? { user, since } : []));
}
