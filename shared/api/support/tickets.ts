import * as v from 'valibot';
import { CLOCKS } from '../../domain/sla';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { flag, form, id, integer, optional, optionalId, periodBound, text } from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { bit, done, lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { richText } from '../core/rich-text';
import { confirmedFigures } from '../core/saving';
import { clientMoveCall } from '../work/client-move';
import { storedFile } from '../platform/files';
import { SLA, ticketSla } from './sla';
import { rating, RATINGS } from './ticket-ratings';

export const TICKET_STATUS = { new: 1, open: 2, closed: 3, onHold: 4 } as const;
/** As a `status_id` filter. */
export const NOT_CLOSED = -1;

/** Parts of the tickets that are not closed. `due_soon` includes `late`. */
const QUEUE_VIEWS = ['mine', 'unassigned', 'waiting', 'due_soon', 'late'] as const;
export type QueueView = (typeof QUEUE_VIEWS)[number];

export const ticketFile = v.object({
  ...storedFile.entries,
  interaction_id: added(BASELINE, nullableNumber),
  internal: added(BASELINE, v.boolean()),
  /** A text of the ticket shows this file wherever an image's address is `cid:` and this value. */
  content_id: added('mail-threads', nullableText),
});
export type TicketFile = v.InferOutput<typeof ticketFile>;

/** The e-mail as it arrived. Null for what came another way, and for client users. */
export const originalMessage = added('mail-threads', v.nullable(storedFile));

export const ticket = v.object({
  id: v.number(),
  title: v.string(),
  description: v.string(),
  status_id: v.number(),
  status: lookup,
  priority_id: v.number(),
  priority: lookup,
  /** The requester. */
  user_id: v.number(),
  user: reference,
  client_id: v.number(),
  client: reference,
  product_id: nullableNumber,
  product: v.nullable(reference),
  contract_id: nullableNumber,
  /** The main one of `executors`, and of `teams`. */
  assignee_id: nullableNumber,
  team_id: nullableNumber,
  executors: v.array(reference),
  teams: v.array(reference),
  attachments: v.array(ticketFile),
  original: originalMessage,
  /** Null with no policy, and for client users, as is `next_deadline`. */
  sla: added(SLA, v.nullable(ticketSla)),
  /** The earliest deadline whose clock is running, and from when the ticket is due soon. */
  next_deadline: added(
    SLA,
    v.nullable(v.object({ clock: v.picklist(CLOCKS), due: v.string(), near: v.string() })),
  ),
  /** A duplicate that was merged is closed, and refuses changes. */
  merged_into_id: added('ticket-merge', nullableNumber),
  /** Among client users, only its author gets it. */
  rating: added(RATINGS, v.nullable(rating)),
  ...stamps,
});
export type Ticket = v.InferOutput<typeof ticket>;

export const ticketForm = form({
  title: text('Título é requerido'),
  description: richText('Descrição é requerido'),
  priority_id: id('Prioridade é requerido'),
  client_id: id('Cliente é requerido'),
  user_id: id('Solicitante é requerido'),
  status_id: id('Status é requerido'),
  product_id: optionalId(),
  contract_id: optionalId(),
  assignee_id: optionalId(),
  team_id: optionalId(),
});

export const ticketFilters = {
  client_id: optionalId(),
  user_id: optionalId(),
  status_id: optional(integer('Status inválido', NOT_CLOSED)),
  priority_id: added(SLA, optionalId()),
  /** Any of its teams, or of its executors. */
  team_id: optionalId(),
  assignee_id: optionalId(),
  timestamp_start: optional(periodBound()),
  timestamp_end: optional(periodBound()),
};

export const TICKET_SORTS = [
  'id',
  'title',
  'user',
  'client',
  'status',
  'priority',
  'created_at',
  'updated_at',
] as const;

const statusLog = v.object({
  id: v.number(),
  status: lookup,
  user: v.nullable(reference),
  created_at: v.string(),
});
export type TicketStatusLog = v.InferOutput<typeof statusLog>;

/** Whoever may open a ticket may also answer one, as client users do. */
export const ANSWERS_TICKETS = ['tickets.update', 'tickets.store'] as const;

const usual = crud({
  path: 'tickets',
  noun: 'tickets',
  access: 'tickets',
  record: ticket,
  form: ticketForm,
  query: listQuery([...TICKET_SORTS, 'due'], {
    ...ticketFilters,
    view: added(SLA, optional(v.picklist(QUEUE_VIEWS, `Visão inválida. Use ${QUEUE_VIEWS.join(', ')}`))),
  }),
});

export const tickets = {
  ...usual,
  list: endpoint({ ...usual.list, openToClients: true }),
  show: endpoint({ ...usual.show, openToClients: true }),
  create: endpoint({
    ...usual.create,
    summary: "Open a ticket. A client user's is always new, unassigned, their own and their client's",
    openToClients: true,
  }),
  update: endpoint({
    ...usual.update,
    body: v.partial(form({ ...ticketForm.entries, confirmed: confirmedFigures() })),
  }),
  movePreview: endpoint({
    ...clientMoveCall,
    path: 'tickets/:id/move-preview',
    summary: "Say what would move with a ticket to another client. Other people's hours need activities.all",
    access: 'tickets.update',
  }),
  statuses: endpoint({ ...lookupEndpoint('tickets/status', 'ticket statuses', lookup), openToClients: true }),
  priorities: endpoint({
    ...lookupEndpoint(
      'ticket/priorities',
      'ticket priorities',
      v.object({ ...lookup.entries, is_default: added(SLA, bit) }),
    ),
    openToClients: true,
  }),
  statusLogs: endpoint({
    method: 'GET',
    path: 'tickets/:id/status-logs',
    summary: "List a ticket's changes of status, newest first",
    access: 'tickets.show',
    openToClients: true,
    addition: 'ticket-history',
    query: form(pagingFields),
    response: page(statusLog),
  }),
  attach: endpoint({
    method: 'POST',
    path: 'tickets/:id/attachments',
    summary: 'Attach files to a ticket. Those of an internal interaction are always internal',
    access: ANSWERS_TICKETS,
    openToClients: true,
    upload: true,
    body: form({ interaction_id: added(BASELINE, optionalId()), internal: added(BASELINE, flag()) }),
    response: v.array(ticketFile),
    status: 201,
  }),
  detach: endpoint({
    method: 'DELETE',
    path: 'tickets/:id/attachments/:attachmentId',
    summary: "Remove one of a ticket's attachments",
    access: 'tickets.update',
    response: done,
  }),
};
