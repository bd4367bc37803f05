import { deleteRecord, insertRecord, type LockedRow, type Row } from '../../../core/records';
import { found, invalid } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { isOwnAddress } from './own-addresses';
import { accountFor, isReachable, type Person } from './accounts';

type LockedTicket = LockedRow<'tickets'>;

const copiesOf = ({ db }: Scope, ticket: LockedTicket) =>
  db
    .selectFrom('ticket_copies as copies')
    .innerJoin('users', 'users.id', 'copies.user_id')
    .select('copies.id')
    .where('copies.ticket_id', '=', ticket.id);

/** Changes nothing for the requester, or for someone who is already there. */
export async function putInCopy(scope: Scope, ticket: LockedTicket, user_id: number): Promise<void> {
  const known = await copiesOf(scope, ticket).where('users.id', '=', user_id).executeTakeFirst();
  if (!known && user_id !== ticket.user_id)
    await insertRecord(scope, 'ticket_copies', { ticket_id: ticket.id, user_id });
}

export async function addCopy(scope: Scope, ticket: LockedTicket, person: Person): Promise<Row<'users'>> {
  if (await isOwnAddress(scope, person.email)) throw invalid('email', 'Este é o endereço do próprio suporte');
  const user = await accountFor(scope, person, ticket.client_id, 'email');
  if (user.id === ticket.user_id) throw invalid('email', 'O solicitante já recebe as respostas');
  if (!isReachable(user, ticket)) throw invalid('email', 'Este usuário foi desativado');
  await putInCopy(scope, ticket, user.id);
  return user;
}

export async function removeCopy(scope: Scope, ticket: LockedTicket, userId: number): Promise<void> {
  const copy = await copiesOf(scope, ticket).where('users.id', '=', userId).executeTakeFirst();
  await deleteRecord(scope, 'ticket_copies', found(copy).id);
}

/** For a ticket that has moved to another client. Staff stay. */
export async function dropOtherClientsCopies(scope: Scope, ticket: LockedTicket): Promise<void> {
  const strangers = await copiesOf(scope, ticket).where('users.client_id', '!=', ticket.client_id).execute();
  for (const { id } of strangers) await deleteRecord(scope, 'ticket_copies', id);
}
