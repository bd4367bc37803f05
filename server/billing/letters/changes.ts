// A letter is recorded in the transaction that decides to send it. Its PDF is slow, so a job makes and queues it.
import { sql } from 'kysely';
import { claim } from '../../core/claims';
import { insertRecord, lockRecord, type NewRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { withdrawMail } from '../../platform/mail/queue';
import { isMailConfigured } from '../../platform/mail/settings';
import { LETTER_STATUS, selectLetters, type StoredLetter } from './queries';

export const LETTERS_JOB = 'billing-letters';

type Document = Omit<NewRecord<'billing_letters'>, 'recipient' | 'user_id' | 'mail_id' | 'fault'>;

/** It never refuses: with no recipient, or with mail switched off, the letter records why it did not go. */
export async function postLetters(scope: Scope, document: Document, recipients: string[]): Promise<void> {
  const letter = { ...document, user_id: scope.actor?.id };
  if (recipients.length === 0)
    await insertRecord(scope, 'billing_letters', { ...letter, fault: 'no_recipient' });
  const fault = (await isMailConfigured(scope)) ? null : 'mail_off';
  for (const recipient of new Set(recipients))
    await insertRecord(scope, 'billing_letters', { ...letter, recipient, fault });
  scope.afterCommit(() => scope.services.wakeJob(LETTERS_JOB));
}

async function withdraw(scope: Scope, { id }: StoredLetter): Promise<void> {
  const { mail_id } = await lockRecord(scope, 'billing_letters', id);
  if (mail_id === null) await claim(scope, 'billing_letters', { id }, { fault: 'discarded' });
  else await withdrawMail(scope, mail_id);
}

/**
 * Sends a document anew, given its `earlier` letters. One that is on its way is left to arrive, and one that
 * is stuck is replaced, so that nobody gets the document twice for one request. False if no letter was needed.
 */
export async function repostLetters(
  scope: Scope,
  document: Document,
  recipients: string[],
  earlier: StoredLetter[],
): Promise<boolean> {
  const isOnItsWay = ({ status, error }: StoredLetter): boolean =>
    status === 'preparing' || status === 'sending' || (status === 'queued' && error === null);
  const wanted = recipients.filter(
    (to) => !earlier.some((letter) => letter.recipient === to && isOnItsWay(letter)),
  );
  for (const letter of earlier) {
    const isStuck = letter.mail_id !== null && (letter.status === 'queued' || letter.status === 'failed');
    if (isStuck && wanted.includes(letter.recipient ?? '')) await withdraw(scope, letter);
  }
  if (wanted.length > 0) await postLetters(scope, document, wanted);
  return wanted.length > 0;
}

/** Unsent letters that would now mislead: any of a cancelled invoice, and the reminders of a paid one. */
export const outdatedLetters = (scope: Scope): Promise<StoredLetter[]> =>
  selectLetters(scope)
    .innerJoin('invoices', 'invoices.id', 'letters.invoice_id')
    .leftJoin('transactions', 'transactions.id', 'invoices.transaction_id')
    .where(LETTER_STATUS, 'in', ['preparing', 'queued', 'sending', 'failed'])
    .where(
      sql<boolean>`(invoices.cancelled_at is not null
        or (letters.kind = 'reminder' and transactions.settled = transactions.amount))`,
    )
    .execute();

export async function withdrawOutdatedLetters(scope: Scope): Promise<void> {
  for (const letter of await outdatedLetters(scope)) await withdraw(scope, letter);
}
