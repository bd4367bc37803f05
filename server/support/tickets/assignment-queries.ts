import type { Reference } from '@shared/api/core/replies';
import type { TicketExecutor, TicketTeam } from '@shared/api/support/ticket-assignments';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

/** In the order in which they were added. */
export async function readExecutors({ db }: Scope, ticketIds: number[]): Promise<TicketExecutor[]> {
  const rows = await db
    .selectFrom('ticket_executors as links')
    .innerJoin('users', 'users.id', 'links.user_id')
    .select(['links.id', 'ticket_id', 'user_id', 'users.name', 'users.email'])
    .where(isAmong('ticket_id', ticketIds))
    .orderBy('links.id')
    .execute();
  return rows.map(({ name, email, ...link }) => ({ ...link, user: { id: link.user_id, name, email } }));
}

export async function readTeams({ db }: Scope, ticketIds: number[]): Promise<TicketTeam[]> {
  const rows = await db
    .selectFrom('ticket_teams as links')
    .innerJoin('teams', 'teams.id', 'links.team_id')
    .select(['links.id', 'ticket_id', 'team_id', 'teams.name', 'teams.description'])
    .where(isAmong('ticket_id', ticketIds))
    .orderBy('links.id')
    .execute();
  return rows.map(({ name, description, ...link }) => ({
    ...link,
    team: { id: link.team_id, name, description },
  }));
}

/** Loads the executors and teams of many tickets at once, and returns the look-up. */
export async function loadAssigned(
  scope: Scope,
  ticketIds: number[],
): Promise<(id: number) => { executors: Reference[]; teams: Reference[] }> {
  const executors = Map.groupBy(await readExecutors(scope, ticketIds), (link) => link.ticket_id);
  const teams = Map.groupBy(await readTeams(scope, ticketIds), (link) => link.ticket_id);
  return (id) => ({
    executors: (executors.get(id) ?? []).map(({ user }) => ({ id: user.id, name: user.name })),
    teams: (teams.get(id) ?? []).map(({ team }) => ({ id: team.id, name: team.name })),
  });
}
