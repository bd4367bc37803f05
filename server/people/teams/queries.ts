import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { Team, teams } from '@shared/api/people/teams';
import { idsOf } from '@shared/domain/rows';
import { presentStamps } from '../../core/present';
import { findRecord, type Link, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong, paginate, refine } from '../../db/lists';

export const TEAM_MEMBERS: Link<'team_users'> = {
  table: 'team_users',
  owner: { table: 'teams', column: 'team_id' },
  column: 'user_id',
  field: 'users',
};

async function presentTeams({ db, zone }: Scope, rows: Row<'teams'>[]): Promise<Team[]> {
  const members = await db
    .selectFrom('team_users')
    .innerJoin('users', 'users.id', 'team_users.user_id')
    .select(['team_id', 'users.id', 'users.name', 'users.email'])
    .where(isAmong('team_id', idsOf(rows)))
    .orderBy('users.name')
    .execute();
  const membersOf = Map.groupBy(members, (member) => member.team_id);
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    description: row.description,
    users: (membersOf.get(row.id) ?? []).map(({ id, name, email }) => ({ id, name, email })),
    ...presentStamps(row, zone),
  }));
}

export async function readTeam(scope: Scope, id: number): Promise<Team> {
  const [team] = await presentTeams(scope, [found(await findRecord(scope, 'teams', id))]);
  return found(team);
}

export function listTeams(scope: Scope, query: Query<typeof teams.list>): Promise<Page<Team>> {
  const rows = refine(scope.db.selectFrom('teams').selectAll(), query, {
    search: ['name', 'description'],
    sorts: { name: { text: 'name' }, description: { text: 'description' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => presentTeams(scope, page));
}
