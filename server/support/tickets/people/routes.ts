import { ticketRequesters } from '@shared/api/support/ticket-requesters';
import { route } from '../../../http/route';
import { listContacts, userOfContact } from './contacts';

export const routes = [
  route(ticketRequesters.contacts, async (context) => ({
    data: await listContacts(context, context.query.client_id),
  })),

  route(ticketRequesters.userOf, (context) => userOfContact(context, context.body)),
];
