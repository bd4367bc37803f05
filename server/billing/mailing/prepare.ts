import { idsOf } from '@shared/domain/rows';
import type { App } from '../../core/app';
import { hasBacklog } from '../../core/backlog';
import { claim } from '../../core/claims';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { MailContent } from '../../platform/mail/content';
import { queueMail } from '../../platform/mail/queue';
import { isMailConfigured } from '../../platform/mail/settings';
import { outdatedLetters, withdrawOutdatedLetters } from '../letters/changes';

type Letter = Row<'billing_letters'>;

const waiting = ({ db }: Scope) =>
  db
    .selectFrom('billing_letters')
    .selectAll()
    .where('mail_id', 'is', null)
    .where('fault', 'is', null)
    .orderBy('id');

/** The letters of one document differ only in their recipient, so they share its PDF. */
const documentKey = ({ kind, client_id, invoice_id, start_date, end_date, user_id }: Letter): string =>
  JSON.stringify([kind, client_id, invoice_id, start_date, end_date, user_id]);

/** While the PDF was made, the invoice may have been paid or cancelled, or another process may have got here first. */
async function enqueue(scope: Scope, letters: Letter[], content: MailContent | null): Promise<void> {
  await withdrawOutdatedLetters(scope);
  const stillWaiting = await waiting(scope)
    .where(isAmong('id', idsOf(letters)))
    .forUpdate()
    .execute();
  const isOn = await isMailConfigured(scope);
  for (const { id, recipient } of stillWaiting) {
    const mail = content && isOn && recipient ? await queueMail(scope, { ...content, to: recipient }) : null;
    const fault = content ? 'mail_off' : 'failed';
    await claim(scope, 'billing_letters', { id }, mail ? { mail_id: mail.id } : { fault });
  }
}

/** Makes the PDF of every waiting letter, and queues it. Any number of processes may run it at once. */
export async function prepareLetters(app: App, stopping?: AbortSignal): Promise<void> {
  if ((await outdatedLetters(await app.read())).length > 0) await app.write(withdrawOutdatedLetters);
  for (const letters of Map.groupBy(await waiting(await app.read()).execute(), documentKey).values()) {
    const [first] = letters;
    if (!first || stopping?.aborted) return;
    if (first.kind === 'statement' && (await hasBacklog(await app.read()))) continue;
    const { composeLetter } = await import('./compose');
    const content = await composeLetter(await app.read(), first).catch((error: unknown) => {
      app.services.log.error({ err: error, letter: first.id }, 'could not prepare a billing e-mail');
      return null;
    });
    await app.write((scope) => enqueue(scope, letters, content));
  }
}
