import { addAbortListener } from 'node:events';
import type { NodemailerError } from 'nodemailer';
import * as v from 'valibot';
import { email } from '@shared/api/core/fields';
import { htmlToText } from '../../core/html';
import type { Scope } from '../../core/scope';
import { oneLine, type PackedContent } from './content';
import { withCredentials, type Credentials } from './credentials';
import { explainSendFailure, type SendFailure } from './failures';
import { senderName, type MailSettings } from './settings';

const CONNECT_TIMEOUT_MS = 20_000;

interface Sending {
  settings: MailSettings;
  to: string;
  messageId: string;
  content: PackedContent;
  timeoutMs: number;
  /** Heeded only until the message starts to go, after which hanging up could deliver it twice. */
  stopping?: AbortSignal;
}

async function compose(scope: Scope, { settings, to, messageId, content }: Sending): Promise<Buffer> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const composer = new MailComposer({
    ...content,
    messageId,
    from: { name: oneLine(await senderName(scope)), address: settings.from_address },
    to: { name: '', address: to },
    text: htmlToText(content.html),
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}

// The connection rather than a transport, which cannot be hung up at a deadline or at shutdown.
async function transmit(
  sending: Sending,
  { pass, accessToken }: Credentials,
  message: Buffer,
): Promise<void> {
  const { default: SMTPConnection } = await import('nodemailer/lib/smtp-connection');
  const { default: XOAuth2 } = await import('nodemailer/lib/xoauth2');
  const { host, port, security, username: user, from_address: from } = sending.settings;
  const connection = new SMTPConnection({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
  });
  const broken = Promise.withResolvers<never>();
  connection.on('error', broken.reject);
  const step = (start: (done: (error?: Error | null) => void) => void): Promise<void> =>
    Promise.race([
      broken.promise,
      new Promise<void>((resolve, reject) => start((error) => (error ? reject(error) : resolve()))),
    ]);
  const [deadline, shutdown] = [AbortSignal.timeout(sending.timeoutMs), sending.stopping].map(
    (signal) => signal && addAbortListener(signal, () => broken.reject(signal.reason)),
  );
  try {
    await step((done) => connection.connect(done));
    if (user && connection.allowsAuth) {
      const oauth2 = accessToken ? new XOAuth2({ user, accessToken }) : undefined;
      await step((done) => connection.login({ user, pass, oauth2 }, done));
    }
    shutdown?.[Symbol.dispose]();
    const envelope = { from, to: [sending.to], size: message.length };
    await step((done) => connection.send(envelope, message, done));
  } finally {
    for (const listener of [deadline, shutdown]) listener?.[Symbol.dispose]();
    connection.close();
  }
}

/** One attempt. Null means that the SMTP server accepted the message. */
export async function sendBySmtp(scope: Scope, sending: Sending): Promise<SendFailure | null> {
  const { settings } = sending;
  if (!v.is(email(), sending.to)) return { cause: 'O endereço do destinatário é inválido.', permanent: true };
  const message = await compose(scope, sending);
  try {
    await withCredentials(
      scope,
      settings,
      (credentials) => transmit(sending, credentials, message),
      (error) => (error as NodemailerError).code === 'EAUTH',
    );
    return null;
  } catch (error) {
    return explainSendFailure(error as Error, settings);
  }
}
