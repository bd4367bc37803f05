import { ticketExecutors, ticketTeams } from '@shared/api/support/ticket-assignments';
import { REMOVED } from '../../core/present';
import { found } from '../../core/refusals';
import { paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { findTicket, lockTicket } from './access';
import { assign, EXECUTOR, TEAM, unassign } from './assignment-changes';
import { readExecutors, readTeams } from './assignment-queries';

export const routes = [
  route(ticketExecutors.list, async (context) => {
    const { id } = await findTicket(context, context.params.id);
    return paginateAll(await readExecutors(context, [id]), context.query);
  }),

  route(ticketExecutors.create, async (context) => {
    const ticket = await lockTicket(context, context.params.id);
    const id = await assign(context, EXECUTOR, ticket, context.body.user_id, 'user_id');
    return found((await readExecutors(context, [ticket.id])).find((link) => link.id === id));
  }),

  route(ticketExecutors.remove, async (context) => {
    await unassign(
      context,
      EXECUTOR,
      await lockTicket(context, context.params.id),
      context.params.assignmentId,
    );
    return REMOVED;
  }),

  route(ticketTeams.list, async (context) => {
    const { id } = await findTicket(context, context.params.id);
    return paginateAll(await readTeams(context, [id]), context.query);
  }),

  route(ticketTeams.create, async (context) => {
    const ticket = await lockTicket(context, context.params.id);
    const id = await assign(context, TEAM, ticket, context.body.team_id, 'team_id');
    return found((await readTeams(context, [ticket.id])).find((link) => link.id === id));
  }),

  route(ticketTeams.remove, async (context) => {
    await unassign(context, TEAM, await lockTicket(context, context.params.id), context.params.assignmentId);
    return REMOVED;
  }),
];
