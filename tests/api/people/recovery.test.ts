import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { updateRecord } from '@server/core/records';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { mail } from '@shared/api/platform/mail';
import { recovery } from '@shared/api/people/recovery';
import { session } from '@shared/api/people/session';
import { startSmtpServer } from '../../support/smtp-server';
import { PASSWORD, serverForFile, startTestServer } from '../../support/test-server';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile({ setupSecret: 'do-link' });
const admin = await server.signedIn('admin');
const { nobody } = server;

const password = 'senha-nova';
const WAIT = { timeout: 10_000 };
const BAD_CODE = { code: expect.stringContaining('Código inválido ou expirado') };

const ask = (email: string) => nobody.send(recovery.requestCode, { body: { email } });
const attempt = (email: string, code: string) => ({ body: { email, code, password } });
const mailTo = async (search: string) => (await admin.call(mail.list, { query: { search } })).data;
const change = (id: number, fields: object) =>
  server.app.write((scope) => updateRecord(scope, 'users', id, fields));

async function codeFor(email: string) {
  const before = smtp.received.length;
  expect((await ask(email)).status).toBe(200);
  await expect.poll(() => smtp.received[before]?.recipients, WAIT).toEqual([email]);
  return /\d{8}/.exec(smtp.received[before].text)[0];
}

beforeEach(async () => {
  server.setClock('2026-03-02 10:00:00');
  await server.app.write(({ db }) => db.deleteFrom('throttles').execute());
  await admin.call(mail.saveSettings, { body: smtp.settings });
});

test('the code changes the password once, ends the sessions, and is stored nowhere', async () => {
  const { email, send } = await server.signedIn('consultant');
  expect(await nobody.call(recovery.options)).toEqual({ by_mail: true, by_owner: false });
  const code = await codeFor(email);
  const { db } = await server.app.read();
  for (const table of ['recovery_codes', 'outgoing_mail', 'audit_log'] as const)
    expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toMatch(
      new RegExp(`\\b${code}\\b`),
    );

  await nobody.call(recovery.reset, attempt(email.toUpperCase(), `${code.slice(0, 4)} ${code.slice(4)}`));
  expect((await send(session.me)).status).toBe(401);
  expect((await nobody.send(session.login, { body: { email, password: PASSWORD } })).status).toBe(401);
  await nobody.call(session.login, { body: { email, password } });
  expect(await nobody.faults(recovery.reset, attempt(email, code))).toEqual(BAD_CODE);
});

test('a code is void for another account, once replaced, after a change of password, and in time', async () => {
  const { id, email } = await server.signedIn('consultant');
  const [replaced, code] = [await codeFor(email), await codeFor(email)];
  expect(await nobody.faults(recovery.reset, attempt(email, replaced))).toEqual(BAD_CODE);
  expect(await nobody.faults(recovery.reset, attempt(admin.email, code))).toEqual(BAD_CODE);
  await change(id, { password_hash: 'outra' });
  expect(await nobody.faults(recovery.reset, attempt(email, code))).toEqual(BAD_CODE);
  const late = await codeFor(email);
  server.setClock('2026-03-02 10:30:00');
  expect(await nobody.faults(recovery.reset, attempt(email, late))).toEqual(BAD_CODE);
});

test('unknown and inactive accounts get the same answers and limit as others, and no e-mail', async () => {
  const [active, inactive] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  await change(inactive.id, { active: 0 });
  const answers = [];
  for (const email of [active.email, inactive.email, 'ninguem@example.com']) {
    const replies = [];
    while (replies.length < 6) replies.push(await ask(email));
    answers.push(replies.map(({ status, body }) => ({ status, body })));
  }
  expect(answers[0].map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
  expect([...(await mailTo(inactive.email)), ...(await mailTo('ninguem'))]).toEqual([]);
  await expect.poll(async () => (await mailTo(active.email))[0].status, WAIT).toBe('sent');
});

test('guesses are limited per account, and requests per address', async () => {
  const { email } = await server.signedIn('consultant');
  const code = await codeFor(email);
  const wrong = code === '00000000' ? '11111111' : '00000000';
  await Promise.all(Array.from({ length: 5 }, () => nobody.faults(recovery.reset, attempt(email, wrong))));
  expect((await nobody.send(recovery.reset, attempt(email, code))).status).toBe(429);
  for (let other = 1; other < 30; other++) expect((await ask(`outro${other}@example.com`)).status).toBe(200);
  expect((await ask('mais-um@example.com')).status).toBe(429);
});

test('a code that cannot be sent waits sealed, and is erased when it expires', async () => {
  const { email } = await server.signedIn('consultant');
  await admin.call(mail.saveSettings, { body: { ...smtp.settings, password: 'errada' } });
  await ask(email);
  await expect.poll(() => mailTo(email), WAIT).toMatchObject([{ status: 'queued', attempts: 1 }]);
  const contents = (await server.app.read()).db.selectFrom('outgoing_mail_contents').select('content');
  expect(await contents.execute()).toEqual([{ content: expect.stringMatching(/^[\w.-]+$/) }]);
  server.setClock('2026-03-02 10:30:00');
  await deliverDueMail(server.app);
  expect(await mailTo(email)).toMatchObject([
    { status: 'discarded', subject: 'Código de recuperação de senha' },
  ]);
  expect(await contents.execute()).toEqual([]);
});

test('bad input and a server without mail say so', async () => {
  expect(await nobody.faults(recovery.reset, { body: { email: 'x', password: '1', code: '12' } })).toEqual({
    email: 'E-mail inválido',
    password: 'Senha deve ter no mínimo 6 caracteres',
    code: 'O código tem 8 dígitos',
  });
  await admin.call(mail.saveSettings, { body: { ...smtp.settings, active: false } });
  expect((await nobody.call(recovery.options)).by_mail).toBe(false);
  expect(await ask(admin.email)).toMatchObject({ status: 409, body: { code: 'MAIL_NOT_CONFIGURED' } });
});

test("only the desktop app's secret resets a password without a code, and only a lone user's", async () => {
  const embedded = await startTestServer({ ownerSecret: 'do-app' });
  onTestFinished(embedded.stop);
  const { email } = await embedded.signedIn('admin');
  const status = async (on: typeof server, changes = {}) =>
    (await on.nobody.send(recovery.resetAsOwner, { body: { email, password, secret: 'do-app', ...changes } }))
      .status;
  expect(await status(server, { secret: 'do-link' })).toBe(403);
  expect(await status(embedded, { secret: 'outro' })).toBe(403);
  expect(await status(embedded, { email: 'outro@example.com' })).toBe(400);
  expect(await status(embedded)).toBe(200);
  await embedded.nobody.call(session.login, { body: { email, password } });
  await embedded.signedIn('consultant');
  expect(await status(embedded)).toBe(403);
});
