import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, id, idList } from '../core/fields';
import { done, nullableText } from '../core/replies';
import { SLA } from './sla';

const notice = v.object({
  id: v.number(),
  ticket_id: v.number(),
  title: v.string(),
  /** With none of these three, it is a new interaction. */
  assigned: v.boolean(),
  opened: added('mail-threads', v.boolean()),
  /** What it says of a deadline, if it is about one. */
  alarm: added(SLA, nullableText),
  author: nullableText,
});
export type TicketNotice = v.InferOutput<typeof notice>;

export const watchersForm = form({ user_ids: idList() });

const watchers = {
  path: 'ticket-notices/watchers',
  access: 'settings.update',
  addition: 'mail-threads',
  response: v.object({ user_ids: v.array(v.number()) }),
} as const;

export const ticketWatchers = {
  show: endpoint({
    ...watchers,
    method: 'GET',
    summary: 'Read who is told when a client writes on a ticket with no executor or team',
  }),
  update: endpoint({
    ...watchers,
    method: 'PUT',
    summary: 'Choose who is told of such tickets. With nobody, the administrators are',
    body: watchersForm,
  }),
};

export const ticketNotices = {
  unseen: endpoint({
    method: 'GET',
    path: 'ticket-notices',
    summary: "List the assignments and interactions that the caller's desktop has yet to announce",
    access: 'tickets.show',
    addition: 'ticket-notices',
    response: v.object({ data: v.array(notice) }),
  }),
  seen: endpoint({
    method: 'POST',
    path: 'ticket-notices/seen',
    summary: "Mark some of the caller's notices as announced",
    access: 'tickets.show',
    addition: 'ticket-notices',
    body: form({
      ids: v.pipe(
        v.array(id('Aviso inválido'), 'Informe os avisos'),
        v.maxLength(100, 'Informe até 100 avisos'),
      ),
    }),
    response: done,
  }),
};
