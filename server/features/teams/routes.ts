import { teams } from '@shared/api/teams';
import { route } from '../../http/route';
import { listTeams, readTeam } from './queries';

export const routes = [
  route(teams.list, (context) => listTeams(context, context.query)),
  route(teams.show, (context) => readTeam(context, context.params.id)),
];
