import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { dateTime, flag, form, optional } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { nullableNumber, nullableText, reference } from '../core/replies';
import { richText } from '../core/rich-text';
import { storedFile } from '../platform/files';
import { mailStatus } from '../platform/mail';
import { ANSWERS_TICKETS, originalMessage, ticketFile } from './tickets';

/** The span of the activities behind a reply, and their finished seconds. Null without any, and for client users. */
const worked = {
  timestamp_start: nullableText,
  timestamp_end: nullableText,
  time_total: added('ticket-timer', nullableNumber),
};

/** An e-mail of a reply that has not reached the mail server. `id` is its place in the queue. */
const mailFailure = v.object({
  id: v.number(),
  recipient: v.string(),
  error: v.string(),
  status: mailStatus,
});
export type MailFailure = v.InferOutput<typeof mailFailure>;

const interaction = v.object({
  id: v.number(),
  ticket_id: v.number(),
  text: v.string(),
  /** The history that an e-mail had below `text`. It may hold answers too. */
  quoted: added('mail-threads', nullableText),
  /** The merged ticket whose description this is. */
  merged_from: added('ticket-merge', nullableNumber),
  internal: v.boolean(),
  user: v.nullable(reference),
  from_client: added(BASELINE, v.boolean()),
  ...worked,
  attachments: added(BASELINE, v.array(ticketFile)),
  original: originalMessage,
  /** Empty for client users. */
  mail_failures: added('mail-threads', v.array(mailFailure)),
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
  original: endpoint({
    method: 'GET',
    path: 'tickets/:id/interactions/:interactionId/original',
    summary: 'Get a fresh link to the e-mail that an interaction came from',
    access: 'tickets.show',
    addition: 'mail-threads',
    response: storedFile,
  }),
  makeInternal: endpoint({
    method: 'POST',
    path: 'tickets/:id/interactions/:interactionId/make-internal',
    summary: 'Turn a public reply and its files into an internal note, and withdraw its unsent e-mails',
    access: 'tickets.update',
    addition: 'mail-threads',
    response: v.object({ already_mailed: v.array(v.string()) }),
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
