// What other features use to send e-mail.
import type { Updateable } from 'kysely';
import type { Instant } from '@shared/domain/time';
import { audit } from '../../core/audit';
import { lockRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { seal } from '../../core/secrets';
import type { Tables } from '../../db/tables';
import { newMessageId, oneLine, packContent, type MailContent } from './content';
import { activeMailSettings, notConfigured } from './settings';

export const MAIL_JOB = 'outgoing-mail';

export type QueuedMail = Row<'outgoing_mail'>;

interface NewMail extends MailContent {
  /** One address, so that a message's state is never half true. */
  to: string;
  /** For a message that carries a secret: the queue shows `label` as its subject, and drops it at `until`. */
  secret?: { label: string; until: Instant };
}

const sendSoon = ({ afterCommit, services }: Scope): void => afterCommit(() => services.wakeJob(MAIL_JOB));

/** Queues a message in the caller's transaction. Refuses with a 409 unless `isMailConfigured`. */
export async function queueMail(scope: Scope, { to, secret, ...message }: NewMail): Promise<QueuedMail> {
  const { db, now } = scope;
  const settings = await activeMailSettings(scope);
  if (!settings) throw notConfigured();
  const packed = packContent(message);
  const row = await db
    .insertInto('outgoing_mail')
    .values({
      message_id: newMessageId(settings.from_address),
      recipient: oneLine(to),
      subject: secret?.label ?? packed.subject,
      status: 'queued',
      next_attempt_at: now,
      secret_until: secret?.until,
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const json = JSON.stringify(packed);
  await db
    .insertInto('outgoing_mail_contents')
    .values({ mail_id: row.id, content: secret ? seal(scope, json) : json })
    .execute();
  sendSoon(scope);
  return row;
}

/** Not audited, since the row is its own history. A message that will never go again loses its content. */
export async function changeMail(
  { db, now }: Scope,
  id: number,
  changes: Updateable<Tables['outgoing_mail']>,
): Promise<QueuedMail> {
  if (changes.status === 'sent' || changes.status === 'discarded')
    await db.deleteFrom('outgoing_mail_contents').where('mail_id', '=', id).execute();
  return db
    .updateTable('outgoing_mail')
    .set({ ...changes, updated_at: now })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const isOpen = ({ status }: QueuedMail): boolean => status === 'queued' || status === 'failed';

/** A person's decision, which is audited. */
async function decide(scope: Scope, id: number, status: 'queued' | 'discarded'): Promise<void> {
  const before = await lockRecord(scope, 'outgoing_mail', id);
  if (!isOpen(before)) throw conflict('Este e-mail está sendo enviado, já foi enviado ou foi descartado.');
  await changeMail(scope, id, { status, next_attempt_at: status === 'queued' ? scope.now : null });
  await audit(scope, {
    table: 'outgoing_mail',
    id,
    action: 'update',
    changes: { status: [before.status, status] },
  });
}

export const discardMail = (scope: Scope, id: number): Promise<void> => decide(scope, id, 'discarded');

/**
 * Makes sure that a message is not tried again, even one whose attempt is under way.
 * False if it has left, or may be leaving now.
 */
export async function withdrawMail(scope: Scope, id: number): Promise<boolean> {
  const { status } = await lockRecord(scope, 'outgoing_mail', id);
  if (status === 'sent') return false;
  await changeMail(scope, id, { status: 'discarded', next_attempt_at: null, error: null });
  return status !== 'sending';
}

export async function retryMail(scope: Scope, id: number): Promise<void> {
  await decide(scope, id, 'queued');
  if (!(await activeMailSettings(scope))) throw notConfigured();
  sendSoon(scope);
}

/** New settings may have mended what the waiting messages failed on. */
export async function hurryQueue(scope: Scope): Promise<void> {
  await scope.db
    .updateTable('outgoing_mail')
    .set({ next_attempt_at: scope.now })
    .where('status', '=', 'queued')
    .execute();
  sendSoon(scope);
}
