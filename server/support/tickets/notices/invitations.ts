// The links by which a closing e-mail lets its reader rate the ticket without signing in.
import { createHmac } from 'node:crypto';
import { RATING_PAGE, SCORE_NAMES, SCORES } from '@shared/api/support/ticket-ratings';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { escapeHtml } from '@shared/domain/markup';
import { DAY } from '@shared/domain/time';
import { findRecord, type Row } from '../../../core/records';
import { refusal } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { matchesSecret } from '../../../core/tokens';
import { isReachable } from '../people/accounts';

type Ticket = Row<'tickets'>;

const VALID_DAYS = 30;
const EXPIRED = `Este link não vale mais: o ticket foi reaberto, ou foi fechado há mais de ${VALID_DAYS} dias.`;
const BUTTON =
  'display:inline-block;margin:0 8px 8px 0;padding:12px 20px;border:1px solid #888;border-radius:6px;text-decoration:none';

/** Staff who open a ticket in a client's name do not rate their own work. */
export const mayRate = (user: Row<'users'>, ticket: Ticket): boolean =>
  user.id === ticket.user_id && user.client_id !== null && isReachable(user, ticket);

/**
 * It is signed for one closing, so reopening voids it. An answer to the e-mail reopens the ticket, and so those who read
 * the links quoted in that answer cannot use them.
 */
async function tokenFor(
  { db, now, services }: Scope,
  ticket: Ticket,
  user: Row<'users'>,
): Promise<string | undefined> {
  if (!mayRate(user, ticket) || ticket.status_id !== TICKET_STATUS.closed || ticket.merged_into_id)
    return undefined;
  const closing = await db
    .selectFrom('ticket_status_logs')
    .select(['id', 'created_at'])
    .where('ticket_id', '=', ticket.id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!closing || closing.created_at < now - VALID_DAYS * DAY) return undefined;
  const signature = createHmac('sha256', services.keys.get('ratings'))
    .update(JSON.stringify([ticket.id, closing.id, user.id]))
    .digest('base64url');
  return `${ticket.id}.${signature}`;
}

/** What to add to this person's closing e-mail. Empty where the server has no address that a client could open. */
export async function invitationHtml(scope: Scope, ticket: Ticket, user: Row<'users'>): Promise<string> {
  const { publicUrl, specOnly } = scope.services;
  const token = publicUrl && !specOnly && (await tokenFor(scope, ticket, user));
  if (!token) return '';
  const links = SCORES.map((score) => {
    const address = escapeHtml(`${publicUrl}${RATING_PAGE}?token=${token}&score=${score}`);
    return `<a href="${address}" style="${BUTTON}">${SCORE_NAMES[score]}</a>`;
  });
  return `<p>Como foi o nosso atendimento?</p><p>${links.join(' ')}</p>`;
}

/** A forged token and an old one get the same answer. */
export async function invitedBy(
  scope: Scope,
  token: string,
): Promise<{ ticket: Ticket; user: Row<'users'> }> {
  const ticket = await findRecord(scope, 'tickets', Number(/^\d{1,9}(?=\.)/.exec(token)?.[0] ?? 0));
  const user = ticket && (await findRecord(scope, 'users', ticket.user_id));
  if (ticket && user && matchesSecret(token, await tokenFor(scope, ticket, user))) return { ticket, user };
  throw refusal(404, 'NOT_FOUND', EXPIRED);
}
