import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, id, optionalId } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { done, nullableText, reference } from '../core/replies';

const assignment = { id: v.number(), ticket_id: v.number() };

const executor = v.object({
  ...assignment,
  user_id: v.number(),
  user: v.object({ ...reference.entries, email: v.string() }),
});
export type TicketExecutor = v.InferOutput<typeof executor>;

const team = v.object({
  ...assignment,
  team_id: v.number(),
  team: v.object({ ...reference.entries, description: nullableText }),
});
export type TicketTeam = v.InferOutput<typeof team>;

/** The specification repeats the ticket in the body. Only the path's counts. */
const repeatedTicket = { ticket_id: optionalId() };

const reading = { method: 'GET', access: 'tickets.show', query: form(pagingFields) } as const;
const adding = { method: 'POST', access: 'tickets.update', status: 201 } as const;
const removing = { method: 'DELETE', access: 'tickets.update', response: done } as const;

export const ticketExecutors = {
  list: endpoint({
    ...reading,
    path: 'ticket/:id/executors',
    summary: "List a ticket's executors",
    response: page(executor),
  }),
  create: endpoint({
    ...adding,
    path: 'ticket/:id/executors',
    summary: 'Add an executor to a ticket',
    body: form({ user_id: id('Executor é requerido'), ...repeatedTicket }),
    response: executor,
  }),
  remove: endpoint({
    ...removing,
    path: 'ticket/:id/executors/:assignmentId',
    summary: 'Take an executor off a ticket, by the id of the assignment',
  }),
};

export const ticketTeams = {
  list: endpoint({
    ...reading,
    path: 'ticket/:id/teams',
    summary: "List a ticket's teams",
    response: page(team),
  }),
  create: endpoint({
    ...adding,
    path: 'ticket/:id/teams',
    summary: 'Add a team to a ticket',
    body: form({ team_id: id('Time é requerido'), ...repeatedTicket }),
    response: team,
  }),
  remove: endpoint({
    ...removing,
    path: 'ticket/:id/teams/:assignmentId',
    summary: 'Take a team off a ticket, by the id of the assignment',
  }),
};
