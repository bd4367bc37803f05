import type { ImapFlow, MailboxObject } from 'imapflow';
import { conflict, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { connectionFault, SignInFailure, signInRefusal } from '../../platform/mail/connection-faults';
import { withCredentials, type Credentials } from '../../platform/mail/credentials';
import type { MailboxSettings } from './settings';

const CONNECT_MS = 15_000;
const SILENCE_MS = 45_000;

interface ImapError extends Error {
  code?: string;
  authenticationFailed?: boolean;
  mailboxMissing?: boolean;
  tlsFailed?: boolean;
}

/** Never the server's own words, which may echo the credentials. */
function causeOf(error: ImapError, settings: MailboxSettings): string {
  if (error.authenticationFailed) return signInRefusal(settings, 'IMAP');
  if (error instanceof SignInFailure) return error.message;
  if (error.mailboxMissing) return `A pasta "${settings.folder}" não existe nesta caixa.`;
  return (
    connectionFault([error.code, error.message, error.tlsFailed && 'TLS'].join(' '), settings) ??
    `A leitura da caixa em ${settings.host} foi interrompida. Os detalhes estão no log do servidor.`
  );
}

type Work<T> = (client: ImapFlow, folder: MailboxObject) => T | Promise<T>;

async function visit<T>(
  settings: MailboxSettings,
  credentials: Credentials,
  work: Work<T>,
  stopping?: AbortSignal,
): Promise<T> {
  const { host, port, security, username: user } = settings;
  const { ImapFlow: Client } = await import('imapflow');
  const client = new Client({
    host,
    port,
    secure: security === 'tls',
    doSTARTTLS: security === 'starttls',
    auth: { user, ...credentials },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
  });
  // The command under way fails too; an event that nobody hears would end the process.
  client.on('error', () => {});
  const close = (): void => client.close();
  stopping?.addEventListener('abort', close);
  try {
    stopping?.throwIfAborted();
    await client.connect();
    return await work(client, await client.mailboxOpen(settings.folder, { readOnly: true }));
  } finally {
    stopping?.removeEventListener('abort', close);
    close();
  }
}

/** Opens the folder read-only. A failure becomes a refusal that names its cause. */
export async function withMailbox<T>(
  scope: Pick<Scope, 'services'>,
  settings: MailboxSettings,
  work: Work<T>,
  stopping?: AbortSignal,
): Promise<T> {
  try {
    return await withCredentials(
      scope,
      settings,
      (credentials) => visit(settings, credentials, work, stopping),
      (error) => Boolean((error as ImapError).authenticationFailed),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message } = error as ImapError;
    scope.services.log.warn({ code, message }, 'mailbox failed');
    throw conflict(causeOf(error as ImapError, settings), 'MAILBOX_FAILED');
  }
}
