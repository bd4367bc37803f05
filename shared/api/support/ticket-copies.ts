import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { email, form, optionalText } from '../core/fields';
import { done } from '../core/replies';

/** `id` is the user's. Someone who was deactivated is not `mailed`. */
const recipient = v.object({ id: v.number(), name: v.string(), email: v.string(), mailed: v.boolean() });
export type TicketRecipient = v.InferOutput<typeof recipient>;

/** The name is used only for an address that has no user yet. */
export const copyForm = form({ email: email(), name: optionalText() });

const addition = 'mail-threads';

export const ticketCopies = {
  list: endpoint({
    method: 'GET',
    path: 'tickets/:id/copies',
    summary: "List a ticket's people in copy, with its requester and whether e-mail is being sent",
    access: 'tickets.show',
    addition,
    response: v.object({
      data: v.array(recipient),
      total: v.number(),
      requester: recipient,
      sending: v.boolean(),
    }),
  }),
  create: endpoint({
    method: 'POST',
    path: 'tickets/:id/copies',
    summary: "Put someone in copy. A new address becomes a user of the ticket's client, with no sign-in",
    access: 'tickets.update',
    addition,
    body: copyForm,
    response: recipient,
    status: 201,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: 'tickets/:id/copies/:userId',
    summary: 'Take someone out of copy',
    access: 'tickets.update',
    addition,
    response: done,
  }),
};
