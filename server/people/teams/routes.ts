import { teams } from '@shared/api/people/teams';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { route } from '../../http/route';
import { withMembers } from './changes';
import { listTeams, readTeam } from './queries';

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
