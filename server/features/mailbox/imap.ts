import type { ImapFlow, MailboxObject } from 'imapflow';
import { conflict, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { unseal } from '../../core/secrets';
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
function causeOf(error: ImapError, { host, port, folder }: MailboxSettings): string {
  const details = `${error.code} ${error.message}`;
  if (error.authenticationFailed) return 'O servidor de e-mail recusou o usuário ou a senha.';
  if (error.mailboxMissing) return `A pasta "${folder}" não existe nesta caixa.`;
  if (/ENOTFOUND|EAI_AGAIN/.test(details))
    return `O servidor ${host} não foi encontrado. Confira o nome e a conexão com a internet.`;
  if (/CERT|certificate/.test(details))
    return `O certificado de ${host} não é confiável: está vencido, é autoassinado ou pertence a outro nome.`;
  if (error.tlsFailed || /SSL|TLS/.test(details))
    return `Não foi possível abrir uma conexão segura com ${host}. Confira se a segurança escolhida é a da porta ${port}.`;
  if (details.includes('ECONNREFUSED'))
    return `O servidor ${host} recusou a conexão na porta ${port}. Confira o servidor e a porta.`;
  if (/TIMEOUT|TIMEDOUT/i.test(details))
    return `O servidor ${host} não respondeu a tempo na porta ${port}. Confira a porta, a segurança e o firewall.`;
  return `A leitura da caixa em ${host} foi interrompida. Os detalhes estão no log do servidor.`;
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
