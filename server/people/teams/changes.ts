import type { Team } from '@shared/api/people/teams';
import { replaceLinks } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { readTeam, TEAM_MEMBERS } from './queries';

export async function withMembers(
  scope: Scope,
  team: { id: number },
  userIds: number[] | undefined,
): Promise<Team> {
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
