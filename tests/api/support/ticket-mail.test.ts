import { afterAll, beforeEach, expect, test } from 'vitest';
import { updateRecord } from '@server/core/records';
import { writeSetting } from '@server/core/settings';
import { mailDueNotices } from '@server/support/tickets/notices/mailing';
import { mail } from '@shared/api/platform/mail';
import { ticketExecutors } from '@shared/api/support/ticket-assignments';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { ticketNotices, ticketWatchers } from '@shared/api/support/ticket-notices';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { monthClosings } from '@shared/api/work/month-closings';
import { upload } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { startSmtpServer } from '../../support/smtp-server';
import { openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';
import { adapterOf, writerFor } from '../../support/writer';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin', { name: 'Ana' });
const client = await createClient(admin);
await admin.call(ticketWatchers.update, { body: { user_ids: [admin.id] } });

const configure = (changes = {}) => admin.call(mail.saveSettings, { body: { ...smtp.settings, ...changes } });
const changeUser = ({ id }, changes) =>
  server.app.write((scope) => updateRecord(scope, 'users', id, changes));
const setStatus = (ticket, status_id) =>
  admin.call(tickets.update, { params: ticket, body: { ...ticket, status_id } });
const attach = (ticket, body, ...files) => admin.call(tickets.attach, { params: ticket, body, files });

/** Takes what has arrived, and gives the look-up by person. */
async function newMail() {
  await flushTicketMail(server);
  const all = smtp.received.splice(0);
  return ({ email }) => all.filter(({ recipients }) => recipients.includes(email));
}

async function desk(fields = {}) {
  const requester = await server.signedIn('client', { client_id: client.id });
  const executor = await server.signedIn('admin');
  const ticket = await openTicket(admin, client.id, {
    user_id: requester.id,
    assignee_id: executor.id,
    ...fields,
  });
  return { requester, executor, ticket, first: await newMail() };
}

const saying = (words: string) => ({ text: expect.stringContaining(words) });

beforeEach(async () => {
  server.setClock();
  await configure();
});

test('a new ticket is acknowledged to its requester and announced to its executor', async () => {
  const { requester, executor, ticket, first } = await desk({ title: '<b>Rede</b> {{ empresa }}' });
  expect(first(requester)).toMatchObject([
    { subject: `[#${ticket.id}] <b>Rede</b> {{ empresa }}`, html: expect.stringContaining('&lt;b&gt;Rede') },
  ]);
  expect(first(requester)[0]?.headers.get('auto-submitted')).toBe('auto-generated');
  expect(first(executor)).toMatchObject([saying('Ana atribuiu a você')]);
  expect(first(admin)).toEqual([]);
});

test('replies go to everyone but their author, each in their own thread', async () => {
  const { requester, executor, ticket, first } = await desk();
  await reply(requester, ticket.id, 'É urgente');
  await reply(executor, ticket.id, 'A caminho');
  const to = await newMail();
  const receipt = first(requester)[0]?.messageId;
  expect(to(requester)).toMatchObject([{ ...saying('A caminho'), inReplyTo: receipt, references: receipt }]);
  expect(to(executor)).toMatchObject([{ ...saying('É urgente'), inReplyTo: first(executor)[0]?.messageId }]);
});

test('an inactive requester gets a reply with its public files, and the names of those too large', async () => {
  const { requester, executor, ticket } = await desk();
  await changeUser(requester, { active: 0 });
  await changeUser(executor, { active: 0 });
  const { id: interaction_id } = await reply(admin, ticket.id, 'Veja o manual');
  const large = ['a.bin', 'b.bin'].map((name) => upload(name, new Uint8Array(5.5 * 1024 * 1024)));
  await attach(ticket, { interaction_id }, upload('manual.txt', 'Ligue.'), ...large);
  await attach(ticket, { interaction_id, internal: 1 }, upload('custos.txt', 'Caro.'));
  const to = await newMail();
  expect(to(requester)).toMatchObject([saying('b.bin')]);
  expect(to(requester)[0]?.attachments.map(({ filename }) => filename)).toEqual(['manual.txt', 'a.bin']);
  expect(to(executor)).toEqual([]);

  await attach(ticket, { interaction_id }, upload('atrasado.txt', 'Demorou.'));
  expect((await newMail())(requester)).toMatchObject([
    { attachments: [{ content: Buffer.from('Demorou.') }] },
  ]);
});

test('"send and close" is one e-mail, which waits for the reply', async () => {
  const { requester, ticket } = await desk();
  server.setClock('2099-03-02 10:00:00');
  await setStatus(ticket, TICKET_STATUS.closed);
  await mailDueNotices(server.app);
  await reply(admin, ticket.id, 'Trocamos a fonte');
  server.setClock('2099-03-02 10:00:30');
  await Promise.all([mailDueNotices(server.app), mailDueNotices(server.app)]);
  await expect.poll(() => smtp.received.length, { timeout: 10_000 }).toBe(2);
  expect((await newMail())(requester)).toMatchObject([
    { text: expect.stringMatching(/fechou[^]*Trocamos a fonte/) },
  ]);
});

test('an internal note sent with "send and close" reaches only executors', async () => {
  const { requester, executor, ticket } = await desk();
  await setStatus(ticket, TICKET_STATUS.closed);
  const note = await reply(admin, ticket.id, 'Sigiloso', { internal: 1 });
  await attach(ticket, { interaction_id: note.id }, upload('sigiloso.txt', 'Sigiloso'));
  const to = await newMail();
  expect(to(requester)).toMatchObject([{ ...saying('fechou'), attachments: [] }]);
  expect(JSON.stringify(to(requester))).not.toMatch(/sigiloso/i);
  expect(to(executor)).toMatchObject([saying('Sigiloso'), saying('fechou')]);
});

test('what no longer holds when the e-mail is written is not sent', async () => {
  const { requester, executor, ticket } = await desk();
  await setStatus(ticket, TICKET_STATUS.closed);
  await setStatus(ticket, TICKET_STATUS.open);
  await reply(admin, ticket.id, 'Sigiloso', { internal: 1 });
  await changeUser(executor, { client_id: client.id });
  const to = await newMail();
  expect([...to(requester), ...to(executor)]).toEqual([]);
});

test('replies are directed to the support mailbox', async () => {
  const mailbox = {
    active: 1,
    host: '127.0.0.1',
    port: smtp.settings.port,
    security: 'none',
    folder: 'INBOX',
    password: '',
  } as const;
  await server.app.write((scope) =>
    writeSetting(scope, 'imap', { ...mailbox, username: 'suporte@example.com' }),
  );
  const { requester, first } = await desk();
  expect(first(requester)).toMatchObject([{ replyTo: { text: 'suporte@example.com' } }]);
});

test('one sender gets five acknowledgements an hour', async () => {
  const robot = await server.signedIn('client', { client_id: client.id });
  server.setClock('2099-04-02 10:00:00');
  for (let count = 0; count < 7; count++) await openTicket(robot, client.id);
  expect((await newMail())(robot)).toHaveLength(5);
  server.setClock('2099-04-02 11:00:00');
  await openTicket(robot, client.id);
  expect((await newMail())(robot)).toHaveLength(1);
});

test('with mail off nothing piles up, and executors are still told on the desktop, once', async () => {
  await configure({ active: 0 });
  const { requester, executor, ticket } = await desk();
  await admin.call(ticketExecutors.create, { params: ticket, body: { user_id: admin.id } });
  await reply(executor, ticket.id, 'A caminho');
  await reply(requester, ticket.id, 'Obrigado');
  await configure();
  await flushTicketMail(server);
  expect(smtp.received).toEqual([]);

  const { data: unseen } = await executor.call(ticketNotices.unseen);
  expect(unseen).toMatchObject([
    { ticket_id: ticket.id, title: ticket.title, assigned: true, author: 'Ana' },
    { assigned: false, author: requester.name },
  ]);
  const body = { ids: unseen.map(({ id }) => id) };
  await admin.call(ticketNotices.seen, { body });
  expect((await executor.call(ticketNotices.unseen)).data).toHaveLength(2);
  await executor.call(ticketNotices.seen, { body });
  expect((await executor.call(ticketNotices.unseen)).data).toEqual([]);
  expect(await executor.faults(ticketNotices.seen, { body: { ids: 'x' } })).toEqual({
    ids: 'Informe os avisos',
  });
});

test('a refused "Enviar e fechar" leaves the ticket open, and mails nobody', async () => {
  const requester = await server.signedIn('client', { client_id: client.id });
  const worker = await server.signedIn('admin');
  const ticket = await openTicket(requester, client.id);
  await admin.call(monthClosings.close, { body: { month: '2025-01', user_ids: [worker.id] } });
  await newMail();
  const { together, write } = writerFor(worker, await adapterOf(worker));
  const params = { id: ticket.id };
  const send = (times = {}) =>
    together(async () => {
      await write(tickets.update, { params, body: { status_id: TICKET_STATUS.closed } });
      await write(ticketInteractions.create, { params, body: { text: '<p>Feito</p>', ...times } });
    });

  const closedMonth = { timestamp_start: '2025-01-10 09:00:00', timestamp_end: '2025-01-10 10:00:00' };
  await expect(send(closedMonth)).rejects.toThrow('fechado');
  expect((await admin.call(tickets.show, { params })).status_id).toBe(ticket.status_id);
  expect((await newMail())(requester)).toEqual([]);

  await send();
  expect((await admin.call(tickets.show, { params })).status_id).toBe(TICKET_STATUS.closed);
  expect((await newMail())(requester)).not.toEqual([]);
});
