import { tickets } from '@shared/api/tickets';
import { MATCHES_PER_KIND, type Findable } from '../search/matching';
import { isVisibleTicket } from './access';
import { matchesTicketSearch, ticketNumber } from './search';

/** Keeps each keystroke quick. An older ticket is found by its number, or in the ticket list. */
const LATEST_UPDATED = 2000;

export const findable: Findable = {
  kind: 'tickets',
  calls: tickets,
  async find(scope) {
    const visible = scope.db
      .selectFrom('tickets')
      .select(['id', 'title', 'client_id', 'user_id'])
      .where(isVisibleTicket(scope));
    const among = (rows: typeof visible) =>
      scope.db
        .selectFrom(rows.as('tickets'))
        .innerJoin('clients', 'clients.id', 'tickets.client_id')
        .select(['tickets.id', 'tickets.title', 'clients.name as detail']);
    const number = ticketNumber(scope.search);
    const numbered = number === null ? [] : await among(visible.where('id', '=', number)).execute();
    const newest = await among(visible.orderBy('updated_at', 'desc').limit(LATEST_UPDATED))
      .where(matchesTicketSearch(scope, scope.search, 'few'))
      .orderBy('tickets.id', 'desc')
      .limit(MATCHES_PER_KIND)
      .execute();
    return [...numbered, ...newest.filter(({ id }) => id !== number)].map((ticket) => ({
      ...ticket,
      title: `#${ticket.id} ${ticket.title}`,
    }));
  },
};
