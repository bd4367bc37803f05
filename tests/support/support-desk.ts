import { contracts } from '@shared/api/work/contracts';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import type { ApiClient } from './api-client';
import { logHours } from './builders';

/** Ten hours a month, all through 2026. */
export const createContract = (api: ApiClient, client_id: number, fields = {}) =>
  api.call(contracts.create, {
    body: {
      client_id,
      type_id: 1,
      start_date: '2026-01-01',
      finish_date: '2026-12-31',
      hours_qty: 10,
      period: 'M',
      ...fields,
    },
  });

/** Its author is the requester. */
export const openTicket = (author: ApiClient & { id: number }, client_id: number, fields = {}) =>
  author.call(tickets.create, {
    body: {
      title: 'Impressora parada',
      description: '<p>Não imprime.</p>',
      priority_id: 2,
      status_id: 1,
      client_id,
      user_id: author.id,
      ...fields,
    },
  });

export const reply = (api: ApiClient, id: number, text: string, fields = {}) =>
  api.call(ticketInteractions.create, { params: { id }, body: { text: `<p>${text}</p>`, ...fields } });

export const logTicketHours = (
  api: ApiClient,
  ticket_id: number,
  start: string,
  end: string | null,
  fields = {},
) => logHours(api, start, end, { project_id: undefined, type_id: undefined, ticket_id, ...fields });
