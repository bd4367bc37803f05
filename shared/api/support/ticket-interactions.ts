import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { dateTime, flag, form, optional } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { nullableNumber, nullableText, reference } from '../core/replies';
import { richText } from '../core/rich-text';
import { ANSWERS_TICKETS, ticketFile } from './tickets';

/** The span of the activities behind a reply, and their finished seconds. Null without any, and for client users. */
const worked = {
  timestamp_start: nullableText,
  timestamp_end: nullableText,
  time_total: added('ticket-timer', nullableNumber),
};

const interaction = v.object({
  id: v.number(),
  ticket_id: v.number(),
  text: v.string(),
  internal: v.boolean(),
  user: v.nullable(reference),
  from_client: added(BASELINE, v.boolean()),
  ...worked,
  attachments: added(BASELINE, v.array(ticketFile)),
  created_at: v.string(),
});
export type TicketInteraction = v.InferOutput<typeof interaction>;

export const interactionForm = form({
  text: richText('Interação é requerido'),
  internal: v.optional(flag()),
  /** Both or neither. They become an activity, less any time that the author already has on this ticket. */
  timestamp_start: optional(dateTime()),
  timestamp_end: optional(dateTime()),
});

export const ticketInteractions = {
  list: endpoint({
    method: 'GET',
    path: 'tickets/:id/interactions',
    summary: "List a ticket's interactions",
    access: 'tickets.show',
    openToClients: true,
    query: form({
      ...pagingFields,
      sort: v.optional(v.picklist(['asc', 'desc'], 'Use asc ou desc'), 'desc'),
    }),
    response: page(interaction),
  }),
  create: endpoint({
    method: 'POST',
    path: 'tickets/:id/interactions',
    summary: "Answer a ticket, or add an internal note. A client user's answer reopens it",
    access: ANSWERS_TICKETS,
    openToClients: true,
    body: interactionForm,
    response: interaction,
    status: 201,
  }),
  timed: endpoint({
    method: 'GET',
    path: 'tickets/:id/timed',
    summary: 'Read the time that the caller has just logged on a ticket, which their next reply links to',
    access: ANSWERS_TICKETS,
    addition: 'ticket-timer',
    response: v.object(worked),
  }),
};
