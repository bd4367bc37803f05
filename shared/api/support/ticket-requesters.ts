import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, id } from '../core/fields';
import { reference } from '../core/replies';
import { ANSWERS_TICKETS } from './tickets';

const common = {
  path: 'ticket-requesters',
  access: ANSWERS_TICKETS,
  addition: 'contact-requesters',
} as const;

const client_id = id('Cliente é requerido');

export const ticketRequesters = {
  contacts: endpoint({
    ...common,
    method: 'GET',
    summary: "List a client's contacts who are not its active users",
    query: form({ client_id }),
    response: v.object({ data: v.array(v.object({ ...reference.entries, email: v.string() })) }),
  }),
  userOf: endpoint({
    ...common,
    method: 'POST',
    summary: "Get the user who stands for a contact as a ticket's `user_id`. A new one has no sign-in",
    body: form({ client_id, contact_id: id('Contato é requerido') }),
    response: reference,
  }),
};
