import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

const SMTP_LOGIN = { username: 'expediente', password: 'senha-do-smtp' };

const refusal = (responseCode: number | undefined) =>
  responseCode ? Object.assign(new Error('Refused by the test'), { responseCode }) : null;

/** A real SMTP server on loopback. Save its `settings` with `mail.saveSettings`. The caller closes it. */
export async function startSmtpServer(options: SMTPServerOptions = {}) {
  const received: (ParsedMail & { recipients: string[] })[] = [];
  /** The reply code with which to refuse each step, until it is deleted. */
  const refuse: { sender?: number; recipient?: number; message?: number } = {};
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onAuth({ username, password }, _session, done) {
      const known = username === SMTP_LOGIN.username && password === SMTP_LOGIN.password;
      done(known ? null : refusal(535), { user: username });
    },
    onMailFrom: (_address, _session, done) => done(refusal(refuse.sender)),
    onRcptTo: (_address, _session, done) => done(refusal(refuse.recipient)),
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, message) => {
        const failure = error ?? refusal(refuse.message);
        if (!failure) received.push({ ...message, recipients });
        done(failure);
      });
    },
    ...options,
  });
  // A client that rejects the certificate hangs up, which is an error here.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  return {
    received,
    refuse,
    settings: {
      host: '127.0.0.1',
      port,
      security: 'none' as const,
      from_address: 'avisos@example.com',
      ...SMTP_LOGIN,
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
