import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, id } from '../core/fields';
import { done, nullableText } from '../core/replies';

const notice = v.object({
  id: v.number(),
  ticket_id: v.number(),
  title: v.string(),
  /** Otherwise it is a new interaction. */
  assigned: v.boolean(),
  author: nullableText,
});
export type TicketNotice = v.InferOutput<typeof notice>;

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
