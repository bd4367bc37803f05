// Tickets to start a timer on. They are too many to keep on this computer, so the server is asked.
import { hasAccess } from '../api/core/access';
import { NOT_CLOSED, tickets, type Ticket } from '../api/support/tickets';
import { TICKET_TYPE_ID } from '../api/work/activity-types';
import { Adapter } from '../client/adapter';
import type { AccountSession } from '../client/session-state';
import { call, type Send } from '../client/transport';
import { recordNumber } from '../domain/search';
import type { TimerWork } from './state';

const SHOWN = 8;

export const workOnTicket = ({ id, title, client }: Ticket): TimerWork => ({
  project_id: null,
  ticket_id: id,
  type_id: TICKET_TYPE_ID,
  description: title,
  names: { project: null, client: client?.name ?? null, type: 'Atendimento' },
});

/** The ticket with that number, even if closed, or else the open ones with those words. With no server, none. */
export async function findTickets(session: AccountSession, search: string): Promise<TimerWork[]> {
  const { account } = session;
  if (!account || !new Adapter(account).offers('ticket-timer')) return [];
  if (!hasAccess(account.user, 'tickets.show')) return [];
  const send: Send = (request) => session.sendAs(account.key, request);
  const id = recordNumber(search);
  const numbered = id ? await call(send, tickets.show, { params: { id } }) : undefined;
  if (numbered?.ok) return [workOnTicket(numbered.value)];
  const query = { search, status_id: NOT_CLOSED, sort: 'updated_at:desc', perPage: SHOWN };
  const found = await call(send, tickets.list, { query });
  return found.ok ? found.value.data.map(workOnTicket) : [];
}
