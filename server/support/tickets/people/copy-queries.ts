import type { Reply } from '@shared/api/core/endpoint';
import type { ticketCopies, TicketRecipient } from '@shared/api/support/ticket-copies';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { isMailConfigured } from '../../../platform/mail/settings';
import { isReachable } from './accounts';

type Ticket = Row<'tickets'>;

/** Someone in copy who then becomes the requester is not counted twice. */
export const peopleInCopy = ({ db }: Scope, ticket: Ticket): Promise<Row<'users'>[]> =>
  db
    .selectFrom('ticket_copies as copies')
    .innerJoin('users', 'users.id', 'copies.user_id')
    .selectAll('users')
    .where('copies.ticket_id', '=', ticket.id)
    .where('users.id', '!=', ticket.user_id)
    .orderBy('copies.id')
    .execute();

export function presentRecipient(user: Row<'users'>, ticket: Ticket): TicketRecipient {
  return { id: user.id, name: user.name, email: user.email, mailed: isReachable(user, ticket) };
}

export async function listCopies(scope: Scope, ticket: Ticket): Promise<Reply<typeof ticketCopies.list>> {
  const people = await peopleInCopy(scope, ticket);
  return {
    data: people.map((user) => presentRecipient(user, ticket)),
    total: people.length,
    requester: presentRecipient(found(await findRecord(scope, 'users', ticket.user_id)), ticket),
    sending: await isMailConfigured(scope),
  };
}
