import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { email } from '@shared/api/core/fields';
import { idsOf } from '@shared/domain/rows';
import { HOUR, MINUTE } from '@shared/domain/time';
import type { App } from '../../../core/app';
import { findRecord, type Row } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import { readSetting } from '../../../core/settings';
import { isAmong } from '../../../db/lists';
import type { MailContent } from '../../../platform/mail/content';
import { queueMail } from '../../../platform/mail/queue';
import { isMailConfigured } from '../../../platform/mail/settings';
import { composeLetter } from './compose';
import { planLetters, readWaiting, thoseThatApply } from './letters';

/** A ticket that never goes quiet is mailed all the same. */
const LONGEST_WAIT = 5 * MINUTE;
const RECENT_REFERENCES = 10;

interface Addressee {
  ticket_id: number;
  user_id: number;
}

const dueAddressees = ({ db, now }: Scope): Promise<Addressee[]> =>
  db
    .selectFrom('ticket_notices')
    .select(['ticket_id', 'user_id'])
    .where('mail_at', 'is not', null)
    .groupBy(['ticket_id', 'user_id'])
    .having((eb) =>
      eb.or([eb(eb.fn.max('mail_at'), '<=', now), eb(eb.fn.min('mail_at'), '<=', now - LONGEST_WAIT)]),
    )
    .execute();

async function supportAddress({ db }: Scope): Promise<string | undefined> {
  const mailbox = await readSetting(db, 'imap');
  return mailbox?.active && v.is(email(), mailbox.username) ? mailbox.username : undefined;
}

async function queueInThread(
  scope: Scope,
  ticket_id: number,
  user: Row<'users'>,
  { internal, interaction_id, ...content }: MailContent & { internal: number; interaction_id: number | null },
): Promise<void> {
  const thread = await scope.db
    .selectFrom('ticket_messages')
    .select('message_id')
    .where('ticket_id', '=', ticket_id)
    .where('user_id', '=', user.id)
    .where('internal', '=', internal)
    .orderBy('id')
    .execute();
  const references = thread
    .map(({ message_id }) => message_id)
    .filter((_, index) => index === 0 || index >= thread.length - RECENT_REFERENCES);
  const { message_id } = await queueMail(scope, {
    ...content,
    to: user.email,
    replyTo: await supportAddress(scope),
    inReplyTo: references.at(-1),
    references,
    headers: { 'X-Auto-Response-Suppress': 'All' },
  });
  await scope.db
    .insertInto('ticket_messages')
    .values({ ticket_id, message_id, user_id: user.id, internal, interaction_id })
    .execute();
}

async function mailTo(app: App, { ticket_id, user_id }: Addressee): Promise<void> {
  const reader = await app.read();
  const waiting = await readWaiting(reader, ticket_id, user_id);
  const ticket = await findRecord(reader, 'tickets', ticket_id);
  const user = await findRecord(reader, 'users', user_id);
  if (!ticket || !user) return;
  const messages = await Promise.all(
    planLetters(await thoseThatApply(reader, waiting, ticket, user)).map(async (letter) => ({
      ...(await composeLetter(reader, letter, ticket, user)),
      internal: Number(letter.slug === 'ticket-noted'),
      interaction_id: letter.interactionId,
    })),
  );
  const ids = idsOf(waiting);
  await app.write(async (scope) => {
    await scope.db.selectFrom('tickets').select('id').where('id', '=', ticket_id).forUpdate().execute();
    // Another process may have taken them, or a reply become internal. What is left waits for the next turn.
    const current = (await readWaiting(scope, ticket_id, user_id)).filter(({ id }) => ids.includes(id));
    if (!isDeepStrictEqual(current, waiting)) return;
    await scope.db.updateTable('ticket_notices').set({ mail_at: null }).where(isAmong('id', ids)).execute();
    if (!(await isMailConfigured(scope))) return;
    for (const message of messages) await queueInThread(scope, ticket_id, user, message);
  });
}

async function postpone({ db, now }: Scope, addressee: Addressee): Promise<void> {
  await db
    .updateTable('ticket_notices')
    .set({ mail_at: now + HOUR })
    .where((eb) => eb.and(addressee))
    .where('mail_at', 'is not', null)
    .execute();
}

/** Queues the e-mails of every notice that has settled. Any number of processes may run it at once. */
export async function mailDueNotices(app: App, stopping?: AbortSignal): Promise<void> {
  for (const addressee of await dueAddressees(await app.read())) {
    if (stopping?.aborted) return;
    await mailTo(app, addressee).catch((error: unknown) => {
      app.services.log.error({ err: error, ...addressee }, "could not write a ticket's e-mail");
      return app.write((scope) => postpone(scope, addressee));
    });
  }
}
