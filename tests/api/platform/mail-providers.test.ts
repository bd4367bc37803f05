import { afterAll, expect, test } from 'vitest';
import { signInRefusal } from '@server/platform/mail/connection-faults';
import { mail } from '@shared/api/platform/mail';
import { mailbox } from '@shared/api/support/mailbox';
import { startMicrosoftLogin } from '../../support/microsoft-login';
import { startSmtpServer } from '../../support/smtp-server';
import { serverForFile } from '../../support/test-server';

const login = await startMicrosoftLogin('avisos@example.com');
afterAll(login.close);
const smtp = await startSmtpServer({
  authMethods: ['XOAUTH2'],
  onAuth({ username, accessToken }, _session, done) {
    const known = username === login.settings.username && login.valid.has(accessToken);
    done(known ? null : new Error(`Refused ${accessToken}`), { user: username });
  },
});
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');

const settings = (changes = {}) => ({ body: { ...smtp.settings, ...login.settings, ...changes } });
const send = () => admin.send(mail.test, { body: { to: 'bia@example.com' } });

test('Microsoft 365 sends with one token until it is about to expire, or is revoked', async () => {
  await admin.call(mail.saveSettings, settings());
  const tokens = [];
  for (const time of ['09:00', '09:50', '09:56', '09:57']) {
    server.setClock(`2026-03-10 ${time}:00`);
    if (time === '09:57') login.valid.clear();
    expect((await send()).status).toBe(200);
    tokens.push(login.issued.length);
  }
  expect(tokens).toEqual([1, 1, 2, 3]);
  expect(smtp.received).toHaveLength(4);
});

test('the secret is in no reply or table, and is kept only for the same application and server', async () => {
  const reading = await admin.call(mailbox.saveSettings, settings({ folder: 'INBOX', active: 0 }));
  const sending = await admin.call(mail.saveSettings, settings({ client_secret: '' }));
  expect(sending.settings).toMatchObject({ provider: 'microsoft', tenant_id: 'empresa.example' });
  expect((await send()).status).toBe(200);
  const { db } = await server.app.read();
  const audited = await db
    .selectFrom('audit_log')
    .select('changes')
    .where('table_name', '=', 'settings')
    .execute();
  const stored = JSON.stringify([
    reading,
    sending,
    audited,
    await db.selectFrom('settings').selectAll().execute(),
  ]);
  expect(stored).not.toMatch(/segredo~do-app|token-\d/);
  for (const name of ['smtp', 'imap'])
    expect(audited.map(({ changes }) => changes).join()).toContain(`"${name}.client_secret":[null,"••••••"]`);

  for (const change of [{ host: 'localhost' }, { tenant_id: 'outra.example' }, { application_id: 'outro' }])
    expect(await admin.faults(mail.saveSettings, settings({ ...change, client_secret: '' }))).toHaveProperty(
      'client_secret',
    );
  for (const tenant_id of ['', '../outro'])
    expect(await admin.faults(mail.saveSettings, settings({ tenant_id }))).toHaveProperty('tenant_id');
});

test.each([
  [{ tenant_id: 'outra.example' }, 'ID do diretório'],
  [{ application_id: 'outro' }, 'ID do aplicativo'],
  [{ client_secret: 'errado' }, 'Valor do segredo'],
  [{ client_secret: 'vencido' }, 'venceu'],
  [{ username: 'outra@example.com' }, 'SMTP.SendAsApp'],
])('with %j the failure names %s', async (change, cause) => {
  await admin.call(mail.saveSettings, settings(change));
  const { status, body } = await send();
  expect([status, body.message]).toEqual([409, expect.stringContaining(cause)]);
  expect(body.message).not.toMatch(/client_secret|token-\d/);
});

test('a refused password names what the provider wants instead', () => {
  const refusal = (host: string) => signInRefusal({ host, port: 993, security: 'tls' }, 'IMAP');
  expect(refusal('outlook.office365.com')).toContain('escolha-o em Provedor');
  expect(refusal('imap.gmail.com')).toContain('senha de app');
});

test('a login service that is down is named', async () => {
  await admin.call(mail.saveSettings, settings());
  await login.close();
  expect((await send()).body.message).toContain('falar com o login da Microsoft');
});
