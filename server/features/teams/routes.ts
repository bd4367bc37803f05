import { teams, type Team } from '@shared/api/teams';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, replaceLinks, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { route } from '../../http/route';
import { listTeams, readTeam, TEAM_MEMBERS } from './queries';

async function withMembers(scope: Scope, team: { id: number }, userIds: number[] | undefined): Promise<Team> {
  const members = await scope.db
    .selectFrom('users')
    .select(['name', 'client_id'])
    .where(isAmong('id', userIds ?? []))
    .forShare()
    .execute();
  const outsider = members.find((member) => member.client_id !== null);
  if (outsider)
    throw invalid('users', `${outsider.name} é usuário de um cliente e não pode fazer parte de um time`);
  await replaceLinks(scope, TEAM_MEMBERS, team.id, userIds);
  return readTeam(scope, team.id);
}

export const routes = [
  route(teams.list, (context) => listTeams(context, context.query)),
  route(teams.show, (context) => readTeam(context, context.params.id)),
  route(teams.create, async (context) => {
    const { users, ...fields } = context.body;
    return withMembers(context, await insertRecord(context, 'teams', fields), users);
  }),
  route(teams.update, async (context) => {
    const { users, ...fields } = context.body;
    return withMembers(context, await updateRecord(context, 'teams', context.params.id, fields), users);
  }),
  route(teams.remove, (context) => deleteRecord(context, 'teams', context.params.id).then(() => REMOVED)),
];
