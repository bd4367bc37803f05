import { ticketRatings } from '@shared/api/support/ticket-ratings';
import { route } from '../../../http/route';
import { rateTicket } from './changes';
import { invitedBy } from '../notices/invitations';
import { ratingBy } from '../rating';

export const routes = [
  route(ticketRatings.invitation, async (context) => {
    const { ticket, user } = await invitedBy(context, context.query.token);
    return { id: ticket.id, title: ticket.title, rating: ratingBy(ticket, user.id) };
  }),

  route(ticketRatings.rateByLink, async (context) => {
    const { ticket, user } = await invitedBy(context, context.body.token);
    const actor = { id: user.id, name: user.name, client_id: user.client_id, role_permissions: [] };
    return rateTicket({ ...context, actor }, ticket.id, context.body);
  }),

  route(ticketRatings.rate, (context) => rateTicket(context, context.params.id, context.body)),
];
