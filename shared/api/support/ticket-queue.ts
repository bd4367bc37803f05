import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, optionalText } from '../core/fields';
import { backlog, SLA } from './sla';
import { ticketFilters } from './tickets';

export const ticketQueue = endpoint({
  method: 'GET',
  path: 'ticket-queue',
  summary: "Count the tickets in each view of the queue, under the list's other filters",
  access: 'tickets.index',
  addition: SLA,
  query: v.omit(form({ ...ticketFilters, search: optionalText() }), ['status_id']),
  response: backlog,
});
