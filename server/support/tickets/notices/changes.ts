// Who is told of what happens on a ticket. The e-mails are written a little later, by mailing.ts.
import type { Insertable } from 'kysely';
import { HOUR } from '@shared/domain/time';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import type { Tables } from '../../../db/tables';
import { isMailConfigured } from '../../../platform/mail/settings';
import type { Alarm } from '../../sla/recompute';
import { executorsOf, followersOf, responsibleFor } from './audience';

type Ticket = Row<'tickets'>;
type Event = Pick<Insertable<Tables['ticket_notices']>, 'ticket_id' | 'kind' | 'interaction_id' | 'file_id'>;

/** A reply, its files and its change of status come in separate calls, and should leave as one e-mail. */
const SETTLE_SECONDS = 30;
/** Ends a loop with a robot that does not mark its mail as automatic. */
const ACKNOWLEDGEMENTS_AN_HOUR = 5;

async function record(scope: Scope, event: Event, people: number[], onDesktop: number[] = []): Promise<void> {
  if (people.length === 0) return;
  const { db, now, actor } = scope;
  const mail_at = (await isMailConfigured(scope)) ? now + SETTLE_SECONDS : null;
  const rows = [...new Set(people)]
    .map((user_id) => ({ user_id, unseen: Number(onDesktop.includes(user_id)) }))
    .filter(({ unseen }) => unseen || mail_at)
    .map((person) => ({ ...event, ...person, mail_at, author_id: actor?.id, created_at: now }));
  if (rows.length > 0) await db.insertInto('ticket_notices').values(rows).execute();
}

const butAuthor = ({ actor }: Scope, people: number[]): number[] => people.filter((id) => id !== actor?.id);

/** A client who opens a ticket gets a receipt; a colleague who opens their own needs none. */
export async function noticeOpened(scope: Scope, { id, user_id }: Ticket): Promise<void> {
  if (scope.actor?.id === user_id && scope.actor.client_id === null) return;
  const recent = await scope.db
    .selectFrom('ticket_notices')
    .select('id')
    .where('user_id', '=', user_id)
    .where('created_at', '>', scope.now - HOUR)
    .where('kind', '=', 'opened')
    .execute();
  if (recent.length < ACKNOWLEDGEMENTS_AN_HOUR)
    await record(scope, { ticket_id: id, kind: 'opened' }, [user_id]);
}

export async function noticeAssigned(scope: Scope, ticket_id: number, executorId: number): Promise<void> {
  await record(scope, { ticket_id, kind: 'assigned' }, butAuthor(scope, [executorId]), [executorId]);
}

/** A client opened it, so it has no executor yet. */
export async function noticeUnassigned(scope: Scope, ticket: Ticket): Promise<void> {
  const staff = butAuthor(scope, await responsibleFor(scope, ticket));
  await record(scope, { ticket_id: ticket.id, kind: 'unassigned' }, staff, staff);
}

const followersToTell = async (scope: Scope, ticket: Ticket, alreadyTold: number[]): Promise<number[]> =>
  (await followersOf(scope, ticket)).filter((id) => !alreadyTold.includes(id));

export async function noticeAnswered(
  scope: Scope,
  ticket: Ticket,
  { id: interaction_id, internal }: Row<'ticket_interactions'>,
  alreadyTold: number[] = [],
): Promise<void> {
  const staff = await (scope.actor?.client_id ? responsibleFor : executorsOf)(scope, ticket);
  const followers = internal ? [] : await followersToTell(scope, ticket, alreadyTold);
  const people = butAuthor(scope, [...followers, ...staff]);
  await record(scope, { ticket_id: ticket.id, kind: 'answered', interaction_id }, people, staff);
}

export async function noticeClosed(scope: Scope, ticket: Ticket): Promise<void> {
  const people = [...(await followersOf(scope, ticket)), ...(await executorsOf(scope, ticket))];
  await record(scope, { ticket_id: ticket.id, kind: 'closed' }, butAuthor(scope, people));
}

export async function noticeDeadline(scope: Scope, ticket: Ticket, { clock, late }: Alarm): Promise<void> {
  const staff = await responsibleFor(scope, ticket);
  await record(scope, { ticket_id: ticket.id, kind: `${clock}_${late ? 'late' : 'near'}` }, staff, staff);
}

/** Only the requester and the people in copy are mailed files, since they may have no other way to get them. */
export async function noticeAttached(
  scope: Scope,
  link: Row<'ticket_files'>,
  alreadyTold: number[],
): Promise<void> {
  const { ticket_id, interaction_id, file_id, internal } = link;
  if (internal) return;
  const followers = await followersToTell(
    scope,
    found(await findRecord(scope, 'tickets', ticket_id)),
    alreadyTold,
  );
  await record(scope, { ticket_id, kind: 'attached', interaction_id, file_id }, butAuthor(scope, followers));
}

export async function markSeen({ db, actor }: Scope, ids: number[]): Promise<void> {
  if (!actor || ids.length === 0) return;
  await db
    .updateTable('ticket_notices')
    .set({ unseen: 0 })
    .where('user_id', '=', actor.id)
    .where('id', 'in', ids)
    .execute();
}
