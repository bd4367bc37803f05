import { sql } from 'kysely';
import { tickets } from '@shared/api/support/tickets';
import { recordNumber } from '@shared/domain/search';
import { MATCHES_PER_KIND, type Findable } from '../../platform/search/matching';
import { isVisibleTicket } from './access';
import { matchesTicketSearch } from './search';

export const findable: Findable = {
  kind: 'tickets',
  calls: tickets,
  async find(scope) {
    const matches = await scope.db
      .selectFrom('tickets')
      .innerJoin('clients', 'clients.id', 'tickets.client_id')
      .select(['tickets.id', 'tickets.title', 'clients.name as detail'])
      .where(isVisibleTicket(scope))
      .where(matchesTicketSearch(scope, scope.search))
      .orderBy(sql`tickets.id = ${recordNumber(scope.search) ?? 0}`, 'desc')
      .orderBy('tickets.id', 'desc')
      .limit(MATCHES_PER_KIND)
      .execute();
    return matches.map((ticket) => ({ ...ticket, title: `#${ticket.id} ${ticket.title}` }));
  },
};
