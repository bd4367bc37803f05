// A ticket has many executors and teams. Its own `assignee_id` and `team_id` name the main one of each.
import { deleteRecord, findRecord, insertRecord, missingReference, updateRecord } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { LockedTicket } from './access';
import { noticeAssigned } from './notices/changes';
import { touchTicket } from './touch';
import { readExecutors, readTeams } from './assignment-queries';

interface Role {
  table: 'ticket_executors' | 'ticket_teams';
  main: 'assignee_id' | 'team_id';
  links: (scope: Scope, ticketId: number) => Promise<{ id: number; memberId: number }[]>;
  /** `field` is where a refusal shows. */
  link: (scope: Scope, ticketId: number, memberId: number, field: string) => Promise<{ id: number }>;
}

export const EXECUTOR: Role = {
  table: 'ticket_executors',
  main: 'assignee_id',
  links: async (scope, ticketId) =>
    (await readExecutors(scope, [ticketId])).map(({ id, user_id }) => ({ id, memberId: user_id })),
  async link(scope, ticket_id, user_id, field) {
    const user = await findRecord(scope, 'users', user_id);
    if (!user) throw missingReference(field);
    if (user.client_id !== null) throw invalid(field, 'O executor deve ser um usuário interno');
    if (!user.active) throw invalid(field, 'Este usuário está inativo');
    await noticeAssigned(scope, ticket_id, user_id);
    return insertRecord(scope, 'ticket_executors', { ticket_id, user_id });
  },
};

export const TEAM: Role = {
  table: 'ticket_teams',
  main: 'team_id',
  links: async (scope, ticketId) =>
    (await readTeams(scope, [ticketId])).map(({ id, team_id }) => ({ id, memberId: team_id })),
  link: (scope, ticket_id, team_id) => insertRecord(scope, 'ticket_teams', { ticket_id, team_id }),
};

/** Returns the assignment's id. Assigning someone twice changes nothing. */
export async function assign(
  scope: Scope,
  role: Role,
  ticket: LockedTicket,
  memberId: number,
  field: string,
): Promise<number> {
  const known = (await role.links(scope, ticket.id)).find((link) => link.memberId === memberId);
  if (known) return known.id;
  const { id } = await role.link(scope, ticket.id, memberId, field);
  await updateRecord(scope, 'tickets', ticket.id, { [role.main]: ticket[role.main] ?? memberId });
  await touchTicket(scope, ticket.id);
  return id;
}

/** When the main one leaves, the next takes the place. */
export async function unassign(
  scope: Scope,
  role: Role,
  ticket: LockedTicket,
  assignmentId: number,
): Promise<void> {
  const links = await role.links(scope, ticket.id);
  const leaving = found(links.find(({ id }) => id === assignmentId));
  await deleteRecord(scope, role.table, leaving.id);
  if (ticket[role.main] === leaving.memberId) {
    const next = links.find((link) => link !== leaving);
    await updateRecord(scope, 'tickets', ticket.id, { [role.main]: next?.memberId ?? null });
  }
  await touchTicket(scope, ticket.id);
}

/** The one sent takes the place of the main one; null only takes the main one off. */
export async function setMainAssignments(
  scope: Scope,
  ticket: LockedTicket,
  sent: Partial<Pick<LockedTicket, Role['main']>>,
): Promise<void> {
  for (const role of [EXECUTOR, TEAM]) {
    const wanted = sent[role.main];
    if (wanted === undefined || wanted === ticket[role.main]) continue;
    const former = (await role.links(scope, ticket.id)).find(
      ({ memberId }) => memberId === ticket[role.main],
    );
    if (former) await unassign(scope, role, ticket, former.id);
    if (wanted === null) continue;
    await assign(scope, role, { ...ticket, [role.main]: wanted }, wanted, role.main);
    await updateRecord(scope, 'tickets', ticket.id, { [role.main]: wanted });
  }
}
