import { afterAll, expect, test } from 'vitest';
import { receiveMail } from '@server/support/mailbox/receive';
import { mail as outgoing } from '@shared/api/platform/mail';
import { mailbox } from '@shared/api/support/mailbox';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import { download } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { startSmtpServer } from '../../support/smtp-server';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');
const bakery = await createClient(admin, { name: 'Padaria', email_domains: 'padaria.example,grupo.example' });
await createClient(admin, { name: 'Loja', email_domains: 'loja.example,grupo.example' });
const customer = await server.signedIn('client', { client_id: bakery.id });
let count = 0;

async function receive(headers: Record<string, string>, body = 'Olá') {
  const all = { From: 'Bia <BIA@padaria.example>', 'Message-ID': `<${++count}@x.example>`, ...headers };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  await receiveMail(server.app, Buffer.from([...lines, '', body].join('\r\n')));
  return (await admin.call(mailbox.list, { query: {} })).data[0];
}
const feed = async (id: number) =>
  (await admin.call(ticketInteractions.list, { params: { id }, query: {} })).data;

test('mail opens a ticket with its files, and only staff get the original', async () => {
  const body =
    '--b\nContent-Type: text/html\n\n<p>Erro<script>x</script></p>\n--b\nContent-Type: image/png\nContent-ID: <i>\n\nPNG\n--b--';
  const mail = await receive(
    { Subject: 'ENC: Caixa', 'Content-Type': 'multipart/related; boundary=b' },
    body,
  );
  const params = { id: mail.ticket_id };
  const seen = await customer.call(tickets.show, { params });
  expect(seen).toMatchObject({ title: 'Caixa', description: '<p>Erro</p>', client_id: bakery.id });
  expect(JSON.stringify(seen)).toContain('anexo-1.png');
  expect(JSON.stringify(seen)).not.toContain('.eml');
  expect(JSON.stringify(await admin.call(tickets.show, { params }))).toContain('.eml');
  expect(String(await download((await admin.call(mailbox.original, { params: mail })).url))).toContain(body);
});

test("a reply joins once and without its quote, unless it is automatic, staff's or another client's", async () => {
  const { ticket_id } = await receive({ 'Message-ID': '<a@x.example>' });
  const answer = { 'In-Reply-To': '<a@x.example>' };
  for (const _thrice of [1, 2, 3])
    await receive({ ...answer, 'Message-ID': '<b@x.example>' }, '<Sim>\n> Olá');
  expect(await receive({ ...answer, 'Auto-Submitted': 'auto-replied' })).toMatchObject({ status: 'ignored' });
  expect((await receive({ ...answer, From: 'rui@loja.example' })).ticket_id).toBeGreaterThan(ticket_id);
  const params = await receive({ ...answer, From: admin.email });
  expect(params.reason).toBe('staff_reply');
  expect((await admin.send(mailbox.accept, { params, body: { client_id: bakery.id } })).status).toBe(409);
  expect(await feed(ticket_id)).toMatchObject([{ text: '<p>&lt;Sim&gt;</p>' }]);
  expect(await receive({ Subject: `RES: [#${ticket_id}] (sem assunto)` })).toMatchObject({ ticket_id });
});

test('unknown, ambiguous and malformed mail waits for a client or a discard', async () => {
  expect((await receive({ From: 'a@grupo.example' })).reason).toBe('ambiguous');
  const broken = await receive({ From: '\0<<' }, '\0');
  expect(broken).toMatchObject({ reason: 'malformed', acceptable: false });
  expect((await admin.call(mailbox.discard, { params: broken })).status).toBe('discarded');
  const stranger = { From: 'a@sub.padaria.example' };
  const input = { params: await receive(stranger), body: { client_id: bakery.id } };
  expect(input.params.reason).toBe('unknown');
  expect((await admin.call(mailbox.accept, input)).status).toBe('accepted');
  expect((await admin.send(mailbox.accept, input)).status).toBe(409);
  expect((await receive(stranger)).status).toBe('accepted');
});

async function mailSentFor(headers: Record<string, string>) {
  await admin.call(outgoing.saveSettings, { body: smtp.settings });
  await flushTicketMail(server);
  smtp.received.length = 0;
  const received = await receive(headers);
  await flushTicketMail(server);
  const sent = smtp.received.splice(0).filter(({ recipients }) => !recipients.includes(admin.email));
  return { ...received, sent };
}

test('an answer to our acknowledgement joins its thread, whatever its subject', async () => {
  const { ticket_id, sent } = await mailSentFor({ Subject: 'Balança' });
  expect(sent).toMatchObject([{ recipients: ['bia@padaria.example'] }]);
  const answer = await receive({ Subject: 'Outro assunto', 'In-Reply-To': sent[0]!.messageId! }, 'Voltou');
  expect(answer.ticket_id).toBe(ticket_id);
  expect(await feed(ticket_id)).toMatchObject([{ text: '<p>Voltou</p>' }]);
});

test('our own mail is ignored when it comes back, by its sender or by its Message-ID', async () => {
  const { ticket_id, sent } = await mailSentFor({ Subject: 'Eco' });
  const Subject = `[#${ticket_id}] Eco`;
  for (const mark of [{ From: smtp.settings.from_address }, { 'Message-ID': sent[0]!.messageId! }])
    expect(await mailSentFor({ Subject, ...mark })).toMatchObject({ reason: 'own', sent: [] });
  expect(await feed(ticket_id)).toEqual([]);
});

test('list mail opens a ticket and gets no acknowledgement', async () => {
  const received = await mailSentFor({ 'List-Id': '<avisos.padaria.example>' });
  expect(received).toMatchObject({ status: 'accepted', sent: [] });
});
