import { afterAll, expect, test } from 'vitest';
import { checkMailbox } from '@server/support/mailbox/check';
import { mailbox } from '@shared/api/support/mailbox';
import { tickets } from '@shared/api/support/tickets';
import { createClient } from '../support/builders';
import { freePort } from '../support/free-port';
import { startMicrosoftLogin } from '../support/microsoft-login';
import { serverForFile } from '../support/test-server';
import { startDovecot } from './dovecot';

const login = await startMicrosoftLogin('suporte@example.com');
afterAll(login.close);
const imap = await startDovecot(`${login.url}/info?token=`);
afterAll(imap.stop);
const server = await serverForFile();
const admin = await server.signedIn('admin');
await createClient(admin, { email_domains: 'padaria.example' });

const configure = (changes = {}) =>
  admin.call(mailbox.saveSettings, { body: { ...imap.settings, ...changes } });
const titles = async () =>
  (await admin.call(tickets.list, { query: {} })).data.map(({ title }) => title).toSorted();

function deliver(subject: string, { date = new Date(), text = 'Olá' } = {}) {
  const headers = `From: bia@padaria.example\r\nDate: ${date.toUTCString()}\r\nMessage-ID: <${subject}@padaria.example>`;
  return imap.session((client) =>
    client.append('Suporte', `${headers}\r\nSubject: ${subject}\r\n\r\n${text}`),
  );
}

test('new mail is taken once, by racing checks and after a renumbering, and old mail never', async () => {
  const old = { date: new Date('2020-01-01') };
  await deliver('antigo', old);
  await configure();
  await checkMailbox(server.app);
  await deliver('enorme', { text: `${'a'.repeat(998)}\r\n`.repeat(27_000) });
  await deliver('novo');
  await Promise.all([checkMailbox(server.app), checkMailbox(server.app)]);
  expect(await titles()).toEqual(['novo']);
  expect(await admin.call(mailbox.health)).toMatchObject({ failing: false, waiting: 1 });

  await imap.session((client) => client.mailboxDelete('Suporte').then(() => client.mailboxCreate('Suporte')));
  await deliver('outro');
  await deliver('antigo', old);
  await deliver('novo');
  await checkMailbox(server.app);
  expect(await titles()).toEqual(['novo', 'outro']);
});

test('a dead mailbox names its cause, and recovers', async () => {
  for (const [change, cause] of [
    [{ password: 'errada' }, 'o usuário ou a senha'],
    [{ folder: 'Nenhuma' }, 'não existe'],
    [{ security: 'starttls' }, 'conexão segura'],
    [{ port: await freePort() }, 'recusou a conexão'],
  ] as const) {
    await configure(change);
    await checkMailbox(server.app);
    expect(await admin.call(mailbox.health)).toMatchObject({
      failing: true,
      failure: expect.stringContaining(cause),
    });
  }
  await configure();
  await checkMailbox(server.app);
  expect((await admin.call(mailbox.test)).message).toContain('funcionou');
  expect((await admin.call(mailbox.health)).failing).toBe(false);
});

test('Microsoft 365 is read with a token, which is renewed when refused', async () => {
  await configure({ ...login.settings, password: '' });
  await deliver('por-token');
  await checkMailbox(server.app);
  expect(await titles()).toContain('por-token');
  const issued = login.issued.length;
  await admin.call(mailbox.test);
  expect(login.issued).toHaveLength(issued);
  login.valid.clear();
  await admin.call(mailbox.test);
  expect(login.issued.length).toBeGreaterThan(issued);

  for (const [change, cause] of [
    [{ client_secret: 'vencido' }, 'venceu'],
    [{ username: 'outra@example.com' }, 'IMAP.AccessAsApp'],
  ] as const) {
    await configure({ ...login.settings, ...change });
    expect((await admin.send(mailbox.test)).body.message).toContain(cause);
  }
});
