import { openSessions } from '@shared/api/people/open-sessions';
import { revokeSession, revokeTokensOf } from '../../core/tokens';
import { route } from '../../http/route';
import { listOwnSessions } from './queries';

export const routes = [
  route(openSessions.list, (context) => listOwnSessions(context, context.caller.token ?? '', context.query)),

  route(openSessions.end, async (context) => {
    await revokeSession(context, context.actor.id, context.params.key);
    return { message: 'Sessão encerrada' };
  }),

  route(openSessions.endOthers, async (context) => {
    await revokeTokensOf(context, context.actor.id, context.caller.token);
    return { message: 'As outras sessões foram encerradas' };
  }),
];
