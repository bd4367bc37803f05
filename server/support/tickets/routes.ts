import type { Body } from '@shared/api/core/endpoint';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { cleanHtml } from '../../core/html';
import { REMOVED } from '../../core/present';
import type { Actor } from '../../core/scope';
import { route } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { lookupRoute } from '../../platform/lookups/list-route';
import { findTicket, lockTicket } from './access';
import { attachTicketFiles, detachTicketFile, loadTicketFiles } from './attachments';
import { createTicket, deleteTicket, updateTicket } from './changes';
import { ticketPriorities, ticketStatuses } from './lookups';
import { previewTicketMove } from './move';
import { listStatusLogs, listTickets, readTicket } from './queries';
import { touchTicket } from './touch';

type NewTicket = Body<typeof tickets.create>;

/** A client user chooses only what they want and how urgently. */
function asOpenedBy({ id, client_id }: Actor, sent: NewTicket): NewTicket {
  if (client_id === null) return sent;
  const { title, description, priority_id } = sent;
  return { title, description, priority_id, client_id, user_id: id, status_id: TICKET_STATUS.new };
}

export const routes = [
  route(tickets.list, (context) => listTickets(context, context.query)),

  route(tickets.show, (context) => readTicket(context, context.params.id)),

  route(tickets.create, {
    prepare: ({ body }) => cleanHtml(body.description),
    async handle(context, description) {
      const { id } = await createTicket(context, asOpenedBy(context.actor, { ...context.body, description }));
      return readTicket(context, id);
    },
  }),

  route(tickets.update, {
    prepare: async ({ body }) => body.description && cleanHtml(body.description),
    async handle(context, description) {
      await updateTicket(context, await lockTicket(context, context.params.id), {
        ...context.body,
        description,
      });
      return readTicket(context, context.params.id);
    },
  }),

  route(tickets.movePreview, async (context) => {
    const { id } = await findTicket(context, context.params.id);
    return previewTicketMove(context, id, context.query.client_id);
  }),

  route(tickets.remove, async (context) => {
    await deleteTicket(context, context.params.id);
    return REMOVED;
  }),

  lookupRoute(tickets.statuses, ticketStatuses),

  lookupRoute(tickets.priorities, ticketPriorities),

  route(tickets.statusLogs, async (context) =>
    listStatusLogs(context, (await findTicket(context, context.params.id)).id, context.query),
  ),

  route(tickets.attach, async (context) => {
    const { id } = await lockTicket(context, context.params.id);
    const kept = await keepUploads(context, context.uploads);
    await attachTicketFiles(context, id, kept, context.body);
    await touchTicket(context, id);
    const filesOf = await loadTicketFiles(context, 'ticket_id', [id]);
    return filesOf(id).filter((file) => kept.some((upload) => upload.id === file.id));
  }),

  route(tickets.detach, async (context) => {
    const { id } = await lockTicket(context, context.params.id);
    await detachTicketFile(context, id, context.params.attachmentId);
    await touchTicket(context, id);
    return REMOVED;
  }),
];
