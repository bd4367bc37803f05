// Where a message belongs. Anyone can write any From header, so a sender gets no more than a client's say.
import type { IncomingReason } from '@shared/api/support/mailbox';
import { isPublicMailDomain } from '@shared/domain/public-mail-domains';
import { findRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isOwnAddress } from '../tickets/people/own-addresses';
import { accountOf, type Person } from '../tickets/people/accounts';
import { isAlwaysAccepted } from './accepted-senders';
import type { Letter } from './parse';
import { namesTitle, taggedTicket } from './rules';

export interface Destination {
  clientId: number;
  /** Absent for a new ticket. */
  ticketId?: number | null;
}

type Held = { status: 'waiting' | 'ignored'; reason: IncomingReason };

const review = (reason: IncomingReason): Held => ({ status: 'waiting', reason });
const ignore = (reason: IncomingReason): Held => ({ status: 'ignored', reason });

/** That of its account, or else those that have its domain. None for staff. */
export async function clientsOf(scope: Scope, address: string): Promise<number[]> {
  const account = await accountOf(scope, address);
  if (account) return account.client_id === null ? [] : [account.client_id];
  const domain = address.slice(address.lastIndexOf('@') + 1);
  if (isPublicMailDomain(domain)) return [];
  const clients = await scope.db
    .selectFrom('clients')
    .select(['id', 'email_domains'])
    .where('email_domains', 'like', `%${domain}%`)
    .execute();
  return clients
    .filter(({ email_domains }) => email_domains?.split(',').includes(domain))
    .map(({ id }) => id);
}

/** The tickets that it names, or into which those were merged, the likeliest first. A tag alone is `certain` only with the ticket's title. */
export async function citedTickets(
  scope: Scope,
  { answers, subject }: Letter,
): Promise<(Row<'tickets'> & { certain: boolean })[]> {
  const messages = scope.db.selectFrom('ticket_messages').select(['message_id', 'ticket_id']);
  const known = answers.length === 0 ? [] : await messages.where('message_id', 'in', answers).execute();
  const threaded = answers.flatMap(
    (id) => known.find(({ message_id }) => message_id === id)?.ticket_id ?? [],
  );
  const tickets = [];
  for (const id of new Set([...threaded, taggedTicket(subject)])) {
    const named = id && (await findRecord(scope, 'tickets', id));
    if (!named) continue;
    const survivor = named.merged_into_id && (await findRecord(scope, 'tickets', named.merged_into_id));
    const certain = threaded.includes(named.id) || namesTitle(subject, named.title);
    tickets.push({ ...(survivor || named), certain });
  }
  return tickets;
}

/** Whom a web form writes for. A mailing list also sets Reply-To, to itself. */
export async function relayedAuthor(
  scope: Scope,
  { replyTo, fromList }: Letter,
): Promise<Person | undefined> {
  return replyTo && !fromList && !(await isOwnAddress(scope, replyTo.email)) ? replyTo : undefined;
}

async function wasSentByUs({ db }: Scope, { messageId }: Letter): Promise<boolean> {
  const sent = db
    .selectFrom('outgoing_mail')
    .select('id')
    .where('message_id', '=', messageId ?? '');
  return (await sent.executeTakeFirst()) !== undefined;
}

/** Mail that no person needs to see. A web form may write from our own address, or mark its mail as automatic. */
async function reasonToIgnore(scope: Scope, letter: Letter): Promise<IncomingReason | null> {
  const { sender, automatic } = letter;
  const author = await relayedAuthor(scope, letter);
  const isClients = async (address?: string | null): Promise<boolean> =>
    !!address && (await clientsOf(scope, address)).length > 0;
  if (await wasSentByUs(scope, letter)) return 'own';
  if (sender && !author && (await isOwnAddress(scope, sender))) return 'own';
  if (automatic === 'alert' && ((await isClients(sender)) || (await isClients(author?.email)))) return null;
  return automatic ? 'automatic' : null;
}

export async function routeLetter(
  scope: Scope,
  letter: Letter,
  tooLarge: boolean,
): Promise<Destination | Held> {
  const { sender } = letter;
  const ignored = await reasonToIgnore(scope, letter);
  if (ignored) return ignore(ignored);
  if (!sender) return review('malformed');

  const account = await accountOf(scope, sender);
  const cited = await citedTickets(scope, letter);
  const isStaff = account?.client_id === null;
  // Staff are mailed internal notes, which their answer may quote or discuss.
  if (isStaff && cited.length > 0) return review('staff_reply');
  if (tooLarge) return review('too_large');
  if (letter.unauthenticated) return review('forged');
  if (isStaff) return review('staff');
  if (account?.deactivated) return review('deactivated');

  const clients = await clientsOf(scope, sender);
  const isAlert = letter.automatic === 'alert' && clients.length > 0;
  if (isAlert && !(await isAlwaysAccepted(scope, sender))) return review('alert');
  const ticket = cited.find(({ client_id, certain }) => certain && clients.includes(client_id));
  if (ticket) return { clientId: ticket.client_id, ticketId: ticket.id };
  if (!isAlert && (await relayedAuthor(scope, letter))) return review('relayed');
  const [clientId] = clients;
  if (!clientId) return review('unknown');
  if (taggedTicket(letter.subject) !== null) return review('tagged');
  return clients.length > 1 ? review('ambiguous') : { clientId };
}
