import type { ImapFlow, MailboxObject } from 'imapflow';
import { conflict, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
import { connectionFault, SIGN_IN_REFUSED } from '../../platform/mail/connection-faults';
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
  if (error.authenticationFailed) return SIGN_IN_REFUSED;
  if (error.mailboxMissing) return `A pasta "${settings.folder}" não existe nesta caixa.`;
  return (
    connectionFault([error.code, error.message, error.tlsFailed && 'TLS'].join(' '), settings) ??
    `A leitura da caixa em ${settings.host} foi interrompida. Os detalhes estão no log do servidor.`
  );
}

/** Opens the folder read-only. A failure becomes a refusal that names its cause. */
export async function withMailbox<T>(
  scope: Pick<Scope, 'services'>,
  settings: MailboxSettings,
  work: (client: ImapFlow, folder: MailboxObject) => T | Promise<T>,
  stopping?: AbortSignal,
): Promise<T> {
  const { host, port, security, username: user } = settings;
  const pass = unseal(scope, settings.password);
  if (pass === null)
    throw conflict('A senha salva não pode mais ser lida. Digite-a de novo.', 'MAILBOX_FAILED');
  const { ImapFlow: Client } = await import('imapflow');
  const client = new Client({
    host,
    port,
    secure: security === 'tls',
    doSTARTTLS: security === 'starttls',
    auth: { user, pass },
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
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message } = error as ImapError;
    scope.services.log.warn({ code, message }, 'mailbox failed');
    throw conflict(causeOf(error as ImapError, settings), 'MAILBOX_FAILED');
  } finally {
    stopping?.removeEventListener('abort', close);
    close();
  }
}
