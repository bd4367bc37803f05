import { pino } from 'pino';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openApp } from '@server/app/open';
import { readSetting, writeSetting } from '@server/core/settings';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { readMail } from '@server/platform/mail/queries';
import { changeMail, queueMail } from '@server/platform/mail/queue';
import { saveMailSettings, senderName } from '@server/platform/mail/settings';
import { mail } from '@shared/api/platform/mail';
import { upload } from '../../support/api-client';
import { startSmtpServer } from '../../support/smtp-server';
import { createStorage, serverForFile } from '../../support/test-server';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');

const MESSAGE = { to: 'cliente@example.com', subject: 'Pedido nº 7', html: '<p>Olá, <b>João</b></p>' };

const configure = (changes = {}) => admin.call(mail.saveSettings, { body: { ...smtp.settings, ...changes } });
const sendTest = () => admin.send(mail.test, { body: { to: MESSAGE.to } });
const queue = (changes = {}) => server.app.write((scope) => queueMail(scope, { ...MESSAGE, ...changes }));
const stateOf = async ({ id }: { id: number }) => readMail(await server.app.read(), id);
const reaches = (row: { id: number }, state: object) =>
  expect.poll(() => stateOf(row), { timeout: 10_000 }).toMatchObject(state);

async function deliverAt(time: string) {
  server.setClock(time);
  await deliverDueMail(server.app);
}

beforeEach(async () => {
  server.setClock('2026-03-02 10:00:00');
  smtp.received.length = 0;
  Object.assign(smtp.refuse, { sender: undefined, recipient: undefined, message: undefined });
  await server.app.write(({ db }) => db.deleteFrom('outgoing_mail').execute());
  await configure();
});

describe('settings', () => {
  test('the password is in no reply, no stored setting and no audit entry', async () => {
    const { password, ...visible } = smtp.settings;
    expect(await admin.call(mail.settings)).toEqual({
      settings: {
        ...visible,
        active: 1,
        has_password: true,
        provider: 'other',
        tenant_id: null,
        application_id: null,
      },
    });
    const { db } = await server.app.read();
    const stored = await readSetting(db, 'smtp');
    const log = JSON.stringify(await db.selectFrom('audit_log').select('changes').execute());
    expect(log).toContain('smtp.password');
    expect(log).not.toContain(stored?.password);
    expect(JSON.stringify([stored, log])).not.toContain(password);
  });

  test('a blank password keeps the stored one, but only for the same destination', async () => {
    await configure({ password: '', from_address: 'outro@example.com' });
    expect((await sendTest()).status).toBe(200);
    expect(smtp.received).toMatchObject([{ from: { value: [{ address: 'outro@example.com' }] } }]);
    for (const change of [{ host: 'localhost' }, { port: 1 }, { security: 'tls' }, { username: 'outro' }]) {
      const body = { ...smtp.settings, password: '', ...change };
      expect(await admin.faults(mail.saveSettings, { body })).toEqual({
        password: expect.stringContaining('de novo'),
      });
    }
  });

  test('bad input names its fields', async () => {
    const body = { host: 'smtp://example.com:25', port: 70_000, security: 'ssl', from_address: 'x' };
    expect(Object.keys(await admin.faults(mail.saveSettings, { body }))).toEqual(Object.keys(body));
    expect(await admin.faults(mail.test, { body: { to: 'x' } })).toEqual({ to: 'E-mail inválido' });
    expect(await admin.faults(mail.list, { query: { status: 'x' } })).toEqual({ status: 'Status inválido' });
  });

  test.for([
    [{ password: 'errada' }, {}, 'recusou o usuário ou a senha'],
    [{ username: '' }, {}, 'exige usuário e senha'],
    [{ security: 'starttls' }, {}, 'O certificado de 127.0.0.1 não é confiável'],
    [{ security: 'tls' }, {}, 'Não foi possível abrir uma conexão segura'],
    [{}, { sender: 553 }, 'recusou o remetente avisos@example.com. Resposta: 553'],
    [{}, { recipient: 550 }, 'recusou o destinatário'],
    [{}, { message: 552 }, 'grande demais'],
  ] as const)('the test names its failure: %j %j', async ([changes, refusals, cause]) => {
    await configure(changes);
    Object.assign(smtp.refuse, refusals);
    expect(await sendTest()).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(cause) },
    });
    expect(smtp.received).toEqual([]);
  });

  test('STARTTLS never falls back to clear text, and a closed port is named', async () => {
    const plain = await startSmtpServer({ disabledCommands: ['STARTTLS'] });
    await configure({ port: plain.settings.port, security: 'starttls' });
    expect((await sendTest()).body.message).toContain('conexão segura');
    await plain.close();
    expect((await sendTest()).body.message).toContain('recusou a conexão');
  });

  test('a password sealed with another key is asked for again', async () => {
    await server.app.write((scope) =>
      writeSetting(scope, 'smtp', { ...smtp.settings, password: 'a.b.c', active: 1 }),
    );
    expect((await sendTest()).body.message).toContain('Digite-a de novo');
  });
});

describe('the queue', () => {
  test('sends with a text part, attachments and threading, and then keeps no content', async () => {
    const thread = { inReplyTo: '<b@example.com>', references: ['<a@example.com>', '<b@example.com>'] };
    const row = await queue({ ...thread, attachments: [upload('proposta ç.txt', 'ação')] });
    await reaches(row, { status: 'sent', sent_at: '2026-03-02 10:00:00', attempts: 1 });
    const scope = await server.app.read();
    expect(smtp.received).toMatchObject([
      {
        ...thread,
        messageId: row.message_id,
        subject: MESSAGE.subject,
        text: expect.stringMatching(/^Olá, João\s*$/),
        from: { value: [{ name: await senderName(scope), address: 'avisos@example.com' }] },
        attachments: [{ filename: 'proposta ç.txt', content: Buffer.from('ação') }],
      },
    ]);
    expect(smtp.received[0].headers.get('auto-submitted')).toBe('auto-generated');
    expect(await scope.db.selectFrom('outgoing_mail_contents').selectAll().execute()).toEqual([]);
    for (const action of [mail.retry, mail.discard]) {
      expect((await admin.send(action, { params: row })).status).toBe(409);
      expect((await admin.send(action, { params: { id: 999_999 } })).status).toBe(404);
    }
  });

  test("users' text adds no header and no recipient", async () => {
    const text = 'a\r\nBcc: outro@example.com\r\nX-Extra: 1';
    const attachments = [upload(text, 'x', text)];
    const row = await queue({
      subject: text,
      inReplyTo: text,
      references: [text],
      headers: { 'X-Ticket': text },
      attachments,
    });
    await reaches(row, { status: 'sent' });
    await reaches(await queue({ to: `${MESSAGE.to}, outro@example.com` }), { status: 'failed' });
    expect(smtp.received).toMatchObject([{ recipients: [MESSAGE.to] }]);
    for (const { headers } of [smtp.received[0], ...smtp.received[0].attachments])
      expect([headers.has('bcc'), headers.has('x-extra')]).toEqual([false, false]);
  });

  test('queues nothing while sending is off', async () => {
    await configure({ active: false });
    await expect(queue()).rejects.toThrow('não está configurado');
  });

  test('backs off from a temporary refusal, and repeats the Message-ID', async () => {
    smtp.refuse.message = 451;
    const row = await queue();
    await reaches(row, {
      status: 'queued',
      attempts: 1,
      sent_at: null,
      next_attempt_at: '2026-03-02 10:01:00',
    });
    await deliverAt('2026-03-02 10:01:00');
    await reaches(row, { attempts: 2, next_attempt_at: '2026-03-02 10:06:00' });
    delete smtp.refuse.message;
    await deliverAt('2026-03-02 10:05:59');
    expect(smtp.received).toEqual([]);
    await deliverAt('2026-03-02 10:06:00');
    await reaches(row, { status: 'sent', error: null });
    expect(smtp.received).toMatchObject([{ messageId: row.message_id }]);
  });

  test('gives up after the last wait', async () => {
    smtp.refuse.recipient = 450;
    const row = await queue();
    await reaches(row, { status: 'queued', attempts: 1 });
    await server.app.write((scope) => changeMail(scope, row.id, { attempts: 8 }));
    await deliverAt('2026-03-04 10:00:00');
    await reaches(row, { status: 'failed', attempts: 9 });
  });

  test('gives up on a permanent refusal, which can be retried or discarded', async () => {
    smtp.refuse.recipient = 550;
    const [kept, dropped] = [await queue(), await queue()];
    for (const row of [kept, dropped]) await reaches(row, { status: 'failed', attempts: 1 });
    const failure = { error: expect.stringContaining('recusou o destinatário'), open: true };
    expect((await admin.call(mail.list, { query: { status: 'failed' } })).data).toMatchObject([
      failure,
      failure,
    ]);
    delete smtp.refuse.recipient;
    expect(await admin.call(mail.discard, { params: dropped })).toMatchObject({ status: 'discarded' });
    await admin.call(mail.retry, { params: kept });
    await reaches(kept, { status: 'sent' });
    expect(smtp.received).toMatchObject([{ messageId: kept.message_id }]);
  });

  test('mending the settings sends what was waiting', async () => {
    await configure({ password: 'errada' });
    const row = await queue();
    await reaches(row, { status: 'queued', attempts: 1 });
    await configure();
    await reaches(row, { status: 'sent' });
  });

  test('two servers send each message once, and take over from one that died', async () => {
    const { dataDir, databaseUrl, app } = server;
    const other = await openApp({
      dataDir,
      databaseUrl,
      log: pino({ level: 'silent' }),
      clock: app.services.clock,
    });
    onTestFinished(other.close);
    const [orphan, ...rows] = await other.write(async (scope) => {
      const { id } = await queueMail(scope, MESSAGE);
      const queued = [await changeMail(scope, id, { status: 'sending', next_attempt_at: scope.now + 600 })];
      while (queued.length < 7) queued.push(await queueMail(scope, MESSAGE));
      return queued;
    });
    // SQLite's driver would block this one thread while the other connection writes.
    await Promise.all([app, databaseUrl ? other : app, app].map((worker) => deliverDueMail(worker)));
    for (const row of rows) await reaches(row, { status: 'sent', attempts: 1 });
    expect(smtp.received).toHaveLength(rows.length);
    await deliverAt('2026-03-02 10:10:00');
    await reaches(orphan, { status: 'sent' });
  });
});

test('shutting down does not wait for a silent SMTP server, and the next start sends the message', async () => {
  const { remove, ...storage } = await createStorage();
  const open = (now: number) => openApp({ ...storage, log: pino({ level: 'silent' }), clock: () => now });
  const stopping = new AbortController();
  const slow = await startSmtpServer({
    onConnect: (_session, greet) => (stopping.signal.aborted ? greet() : stopping.abort()),
  });
  onTestFinished(() => slow.close().finally(remove));
  const first = await open(0);
  const row = await first.write(async (scope) => {
    await saveMailSettings(scope, { ...slow.settings, active: 1 });
    return queueMail(scope, MESSAGE);
  });
  await deliverDueMail(first, stopping.signal);
  await first.close();
  expect(slow.received).toEqual([]);

  const second = await open(60);
  await deliverDueMail(second);
  await second.close();
  expect(slow.received).toMatchObject([{ messageId: row.message_id }]);
});
