import { HOUR, MINUTE } from '@shared/domain/time';
import type { App } from '../../core/app';
import { claim } from '../../core/claims';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
import type { PackedContent } from './content';
import { describeFailure, type SendFailure } from './failures';
import { changeMail, type QueuedMail } from './queue';
import { activeMailSettings, type MailSettings } from './settings';
import { sendBySmtp } from './smtp';

/** The wait after each failed attempt; one more failure ends them. */
const BACK_OFF = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR];
const ATTEMPT_LIMIT = 5 * MINUTE;
/** Longer than any attempt, so that a claim runs out only when its process has died. */
const CLAIM = 2 * ATTEMPT_LIMIT;

interface Claim {
  row: QueuedMail;
  settings: MailSettings;
}

async function dropExpiredSecrets(scope: Scope): Promise<void> {
  const expired = await scope.db
    .selectFrom('outgoing_mail')
    .select(['id', 'error'])
    .where('secret_until', '<=', scope.now)
    .where((eb) =>
      eb.or([
        eb('status', 'in', ['queued', 'failed']),
        eb.and({ status: 'sending' }).and('next_attempt_at', '<=', scope.now),
      ]),
    )
    .forUpdate()
    .skipLocked()
    .execute();
  for (const { id, error } of expired) {
    const cause = `Expirou antes de ser enviado. ${error ?? ''}`.trim();
    await changeMail(scope, id, { status: 'discarded', next_attempt_at: null, error: cause });
  }
}

async function claimNext(scope: Scope): Promise<Claim | undefined> {
  await dropExpiredSecrets(scope);
  const settings = await activeMailSettings(scope);
  if (!settings) return undefined;
  const due = await scope.db
    .selectFrom('outgoing_mail')
    .select(['id', 'status', 'attempts'])
    .where('status', 'in', ['queued', 'sending'])
    .where('next_attempt_at', '<=', scope.now)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!due) return undefined;
  const row = await claim(scope, 'outgoing_mail', due, {
    status: 'sending',
    attempts: due.attempts + 1,
    next_attempt_at: scope.now + CLAIM,
    updated_at: scope.now,
  });
  return row ? { row, settings } : claimNext(scope);
}

async function attempt(
  app: App,
  { row, settings }: Claim,
  stopping?: AbortSignal,
): Promise<SendFailure | null> {
  const scope = await app.read();
  const { content } = await scope.db
    .selectFrom('outgoing_mail_contents')
    .select('content')
    .where('mail_id', '=', row.id)
    .executeTakeFirstOrThrow();
  const json = row.secret_until === null ? content : unseal(scope, content);
  if (json === null) return { cause: 'O conteúdo protegido não pôde ser lido.', permanent: true };
  const failure = await sendBySmtp(scope, {
    settings,
    to: row.recipient,
    messageId: row.message_id,
    content: JSON.parse(json) as PackedContent,
    timeoutMs: ATTEMPT_LIMIT * 1000,
    stopping,
  });
  // A content filter may quote the message that it refuses.
  return failure && row.secret_until !== null ? { ...failure, reply: undefined } : failure;
}

async function settle(
  scope: Scope,
  { id, attempts }: QueuedMail,
  failure: SendFailure | null,
): Promise<void> {
  if (!failure) {
    await changeMail(scope, id, { status: 'sent', sent_at: scope.now, next_attempt_at: null, error: null });
    return;
  }
  const wait = failure.permanent ? undefined : BACK_OFF[attempts - 1];
  // The computer may have slept past the claim, which another process then took.
  const stillOurs = { id, status: 'sending', attempts } as const;
  await claim(scope, 'outgoing_mail', stillOurs, {
    updated_at: scope.now,
    status: wait ? 'queued' : 'failed',
    next_attempt_at: wait ? scope.now + wait : null,
    error: describeFailure(failure),
  });
}

/** Tries every message that is due. Any number of processes may run it at once. */
export async function deliverDueMail(app: App, stopping?: AbortSignal): Promise<void> {
  for (;;) {
    const taken = stopping?.aborted ? undefined : await app.write(claimNext);
    if (!taken) return;
    const failure = await attempt(app, taken, stopping).catch((error: unknown) => {
      app.services.log.error({ err: error, mail: taken.row.id }, 'could not prepare an e-mail');
      return { cause: 'Um erro interno impediu o envio. Veja o log do servidor.' };
    });
    await app.write((scope) => settle(scope, taken.row, failure));
  }
}
