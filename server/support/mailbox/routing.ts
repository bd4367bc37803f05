// Where a message belongs. Anyone can write any From header, so a sender gets no more than a client's say.
import type { IncomingReason } from '@shared/api/support/mailbox';
import { findRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { readSetting } from '../../core/settings';
import type { Letter } from './parse';
import { taggedTicket } from './rules';

export interface Destination {
  clientId: number;
  /** Absent for a new ticket. */
  ticketId?: number;
}

type Verdict = Destination | { status: 'waiting' | 'ignored'; reason: IncomingReason };

export const accountOf = ({ db }: Scope, address: string): Promise<Row<'users'> | undefined> =>
  db.selectFrom('users').selectAll().where('email', '=', address).executeTakeFirst();

async function clientsOfDomain({ db }: Scope, address: string): Promise<number[]> {
  const domain = address.slice(address.lastIndexOf('@') + 1);
  const clients = await db
    .selectFrom('clients')
    .select(['id', 'email_domains'])
    .where('email_domains', 'like', `%${domain}%`)
    .execute();
  return clients
    .filter(({ email_domains }) => email_domains?.split(',').includes(domain))
    .map(({ id }) => id);
}

/** The tickets that it names, the likeliest first. */
export async function citedTickets(scope: Scope, { answers, subject }: Letter): Promise<Row<'tickets'>[]> {
  const known =
    answers.length === 0
      ? []
      : await scope.db
          .selectFrom('ticket_messages')
          .select(['message_id', 'ticket_id'])
          .where('message_id', 'in', answers)
          .execute();
  const threaded = answers.flatMap((id) => known.filter(({ message_id }) => message_id === id));
  const tickets = [];
  for (const id of new Set([...threaded.map(({ ticket_id }) => ticket_id), taggedTicket(subject)])) {
    const ticket = id && (await findRecord(scope, 'tickets', id));
    if (ticket) tickets.push(ticket);
  }
  return tickets;
}

async function isOwn({ db }: Scope, { sender, messageId }: Letter): Promise<boolean> {
  const own = [(await readSetting(db, 'smtp'))?.from_address, (await readSetting(db, 'imap'))?.username];
  if (own.some((address) => address?.toLowerCase() === sender)) return true;
  const sent = db
    .selectFrom('outgoing_mail')
    .select('id')
    .where('message_id', '=', messageId ?? '');
  return (await sent.executeTakeFirst()) !== undefined;
}

export async function routeLetter(scope: Scope, letter: Letter, tooLarge: boolean): Promise<Verdict> {
  if (await isOwn(scope, letter)) return { status: 'ignored', reason: 'own' };
  if (letter.automatic) return { status: 'ignored', reason: 'automatic' };
  if (!letter.sender) return { status: 'waiting', reason: 'malformed' };

  const account = await accountOf(scope, letter.sender);
  const cited = await citedTickets(scope, letter);
  // Staff are mailed internal notes, which their answer may quote or discuss.
  if (account?.client_id === null)
    return { status: 'waiting', reason: cited.length > 0 ? 'staff_reply' : 'staff' };
  if (tooLarge) return { status: 'waiting', reason: 'too_large' };

  const clients = account ? [account.client_id] : await clientsOfDomain(scope, letter.sender);
  const ticket = cited.find(({ client_id }) => clients.includes(client_id));
  if (ticket) return { clientId: ticket.client_id, ticketId: ticket.id };
  const [clientId] = clients;
  if (!clientId) return { status: 'waiting', reason: 'unknown' };
  return clients.length > 1 ? { status: 'waiting', reason: 'ambiguous' } : { clientId };
}
