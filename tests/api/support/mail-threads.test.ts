import { afterAll, beforeEach, expect, test } from 'vitest';
import { deliverDueMail } from '@server/platform/mail/delivery';
import { mailDueNotices } from '@server/support/tickets/notices/mailing';
import { teams } from '@shared/api/people/teams';
import { users } from '@shared/api/people/users';
import { mail } from '@shared/api/platform/mail';
import { ticketTeams } from '@shared/api/support/ticket-assignments';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { ticketNotices, ticketWatchers } from '@shared/api/support/ticket-notices';
import { tickets } from '@shared/api/support/tickets';
import { activities } from '@shared/api/work/activities';
import { download, upload } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { arrive, inlineImage } from '../../support/incoming-mail';
import { startSmtpServer } from '../../support/smtp-server';
import { logTicketHours, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');
await admin.call(mail.saveSettings, { body: smtp.settings });
const bakery = await createClient(admin, { email_domains: 'padaria.example' });
const shop = await createClient(admin, { email_domains: 'loja.example' });
const customer = await server.signedIn('client', { client_id: bakery.id });
const BIA = 'bia@padaria.example';

async function thread(message = {}) {
  const { ticket_id: id, messageId } = await arrive(server, {
    from: BIA,
    subject: 'Caixa',
    text: 'Travou',
    ...message,
  });
  const answer = (fields) => arrive(server, { from: BIA, inReplyTo: messageId, ...fields });
  return { id, params: { id }, answer };
}
const feed = async (id, user = admin) =>
  (await user.call(ticketInteractions.list, { params: { id }, query: { sort: 'asc' } })).data;
async function newMail() {
  await flushTicketMail(server);
  return smtp.received.splice(0);
}
const mailed = async () => (await newMail()).flatMap(({ recipients }) => recipients).toSorted();
const inCopy = async (params) =>
  (await admin.call(ticketCopies.list, { params })).data.map(({ email }) => email);

/** Writes the waiting e-mails and tries each once. */
async function tryMail() {
  await server.app.write(({ db }) =>
    db.updateTable('ticket_notices').set({ mail_at: 0 }).where('mail_at', 'is not', null).execute(),
  );
  await mailDueNotices(server.app);
  await deliverDueMail(server.app);
}

beforeEach(async () => {
  server.setClock();
  await newMail();
});

test("answers under Outlook's block are folded, found and passed on, and tables and links stay", async () => {
  const { id, answer } = await thread();
  await newMail();
  const own =
    '<p>Respostas <a href="https://example.com/a">abaixo</a></p><table><tr><td>12</td></tr></table>';
  const history = '<p><b>De:</b> Suporte<br /><b>Enviada em:</b> ontem</p><p>Qual loja? Copacabana</p>';
  await answer({
    html: `<div style="color:red">${own}<hr>${history}<script>x()</script></div>`,
    text: 'Outro',
  });
  expect(await feed(id, customer)).toMatchObject([
    { text: `<div>${own}</div>`, quoted: `<div>${history}</div>`, original: null },
  ]);
  expect((await customer.call(tickets.list, { query: { search: 'copacabana' } })).data).toMatchObject([
    { id },
  ]);
  expect(await newMail()).toMatchObject([{ text: expect.stringContaining('Copacabana') }]);
});

test('a message of plain and HTML parts keeps both, and a very long one keeps its end in a file', async () => {
  const parts = '--b\r\n\r\nPrimeiro\r\n--b\r\nContent-Type: text/html\r\n\r\n<b>Segundo</b>\r\n--b--';
  const mixed = await thread({
    raw: `From: ${BIA}\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n${parts}`,
  });
  expect((await admin.call(tickets.show, mixed)).description).toMatch(/Primeiro[^]*Segundo/);
  const long = await thread({ text: `${'linha\n'.repeat(20_000)}fim` });
  const [file] = (await customer.call(tickets.show, long)).attachments;
  expect(String(await download(file.url))).toMatch(/fim$/);
});

test('images show in place, a file is kept once, and each original stays with its reply', async () => {
  const { id, params, answer } = await thread({ cc: 'rui@padaria.example' });
  await admin.call(tickets.attach, { params, body: {}, files: [upload('manual.txt', 'Ligue.')] });
  await newMail();
  for (const content of ['tela 1', 'tela 2', 'tela 2']) {
    const [screen, logo] = [inlineImage('tela.png', content), inlineImage('logo.png', 'logo')];
    const manual = { filename: 'de-volta.txt', content: 'Ligue.' };
    await answer({ html: screen.tag + logo.tag, attachments: [screen.file, logo.file, manual] });
  }
  const { attachments, original } = await admin.call(tickets.show, { params });
  expect(attachments.map(({ name }) => name)).toEqual(['manual.txt', 'tela.png', 'logo.png', 'tela.png']);
  expect(String(await download(original.url))).toContain('Travou');

  const last = (await feed(id, customer)).at(-1);
  const shown = [...last.text.matchAll(/cid:(\w+)/g)].map(([, cid]) =>
    download(last.attachments.find(({ content_id }) => content_id === cid).url).then(String),
  );
  expect(await Promise.all(shown)).toEqual(['tela 2', 'logo']);
  const ofLast = { params: { id, interactionId: last.id } };
  expect(String(await download((await admin.call(ticketInteractions.original, ofLast)).url))).toContain(
    'de-volta',
  );
  const toRui = (await newMail()).findLast(({ recipients }) => recipients[0] === 'rui@padaria.example');
  expect(toRui.html).toContain(`base64,${btoa('tela 2')}`);
});

test('colleagues in To and Cc, whoever replies and whoever is added get public replies and files', async () => {
  const cc = ['Rui <RUI@padaria.example>', 'leo@loja.example', 'x@gmail.com', admin.email];
  const { id, params, answer } = await thread({
    to: [smtp.settings.from_address, 'ana@padaria.example'],
    cc,
  });
  await newMail();
  await answer({ from: 'eva@padaria.example', cc: BIA, text: 'Aqui também' });
  expect(await mailed()).toEqual([admin.email, 'ana@padaria.example', 'rui@padaria.example'].toSorted());

  const body = { email: 'contador@escritorio.example' };
  const [added] = [
    await admin.call(ticketCopies.create, { params, body }),
    await admin.call(ticketCopies.create, { params, body }),
  ];
  const everyone = ['ana@padaria.example', 'rui@padaria.example', 'eva@padaria.example', body.email];
  expect(await inCopy(params)).toEqual(everyone);
  await reply(admin, id, 'Sigiloso', { internal: 1 });
  const { id: interaction_id } = await reply(admin, id, 'Resolvido');
  await admin.call(tickets.attach, { params, body: { interaction_id }, files: [upload('a.txt', 'A')] });
  const sent = await newMail();
  expect(
    sent.map(({ recipients, attachments }) => `${recipients[0]} ${attachments.length}`).toSorted(),
  ).toEqual([BIA, ...everyone].map((email) => `${email} 1`).toSorted());

  await reply(admin, id, 'Mais uma coisa');
  await admin.call(ticketCopies.remove, { params: { id, userId: added.id } });
  expect(await mailed()).not.toContain(body.email);
  await admin.call(tickets.update, { params, body: { client_id: shop.id, user_id: admin.id } });
  expect(await inCopy(params)).toEqual([]);
});

test('who cannot be put in copy is told why', async () => {
  const { params } = await thread();
  const stranger = await server.signedIn('client', { client_id: shop.id });
  for (const [email, cause] of [
    ['sem arroba', 'inválido'],
    [stranger.email, 'outro cliente'],
    [BIA, 'solicitante'],
    [smtp.settings.from_address, 'próprio suporte'],
  ])
    expect((await admin.faults(ticketCopies.create, { params, body: { email } })).email).toContain(cause);
  expect((await admin.send(ticketCopies.remove, { params: { ...params, userId: stranger.id } })).status).toBe(
    404,
  );
});

test('someone deactivated is not mailed, and their mail waits, until they are active again', async () => {
  const leaver = await server.signedIn('client', { client_id: bakery.id });
  const { id, params, answer } = await thread({ from: leaver.email });
  await admin.call(users.update, { params: leaver, body: { active: 0 } });
  await reply(admin, id, 'Olá');
  expect(await mailed()).not.toContain(leaver.email);
  expect((await admin.call(ticketCopies.list, { params })).requester.mailed).toBe(false);
  expect(await answer({ from: leaver.email, text: 'Reabram' })).toMatchObject({ reason: 'deactivated' });
  await admin.call(users.update, { params: leaver, body: { active: 1 } });
  expect(await answer({ from: leaver.email, text: 'Voltei' })).toMatchObject({ ticket_id: id });
});

test('a reply shows staff that its mail was refused, until it goes', async () => {
  const { id } = await thread();
  await newMail();
  smtp.refuse.recipient = 550;
  await reply(admin, id, 'Resolvido');
  await tryMail();
  const failures = async (user = admin) => (await feed(id, user))[0].mail_failures;
  await expect
    .poll(() => failures())
    .toMatchObject([{ recipient: BIA, status: 'failed', error: expect.stringContaining('recusou') }]);
  expect(await failures(customer)).toEqual([]);
  delete smtp.refuse.recipient;
  await admin.call(mail.retry, { params: (await failures())[0] });
  expect(await mailed()).toEqual([BIA]);
  expect(await failures()).toEqual([]);
});

test('a reply made internal leaves the client, with its files, words and unsent mail', async () => {
  const { id, params } = await thread();
  await newMail();
  const hide = ({ id: interactionId }) =>
    admin.call(ticketInteractions.makeInternal, { params: { id, interactionId } });
  const gone = await reply(admin, id, 'Já foi');
  await newMail();
  smtp.refuse.recipient = 451;
  const queued = await reply(admin, id, 'Margem');
  await admin.call(tickets.attach, {
    params,
    body: { interaction_id: queued.id },
    files: [upload('a.txt', 'A')],
  });
  await tryMail();
  await expect.poll(async () => (await feed(id))[1].mail_failures).toMatchObject([{ status: 'queued' }]);
  delete smtp.refuse.recipient;
  const fresh = await reply(admin, id, 'Recente');

  const told = [await hide(gone), await hide(queued), await hide(fresh), await hide(fresh)];
  expect(told.map(({ already_mailed }) => already_mailed)).toEqual([[BIA], [], [], []]);
  await admin.call(mail.saveSettings, { body: smtp.settings });
  expect(await mailed()).toEqual([]);
  expect(await feed(id, customer)).toEqual([]);
  expect((await customer.call(tickets.show, { params })).attachments).toEqual([]);
  expect((await customer.call(tickets.list, { query: { search: 'margem' } })).total).toBe(0);
  const elsewhere = { params: { id: (await thread()).id, interactionId: gone.id } };
  expect((await admin.send(ticketInteractions.makeInternal, elsewhere)).status).toBe(404);
});

test('a file stays public for as long as a public reply brought it', async () => {
  const { id, params, answer } = await thread();
  for (const text of ['Um', 'Dois'])
    await answer({ text, attachments: [{ filename: 'a.txt', content: 'A' }] });
  const seen = [];
  for (const { id: interactionId } of await feed(id)) {
    await admin.call(ticketInteractions.makeInternal, { params: { id, interactionId } });
    seen.push((await customer.call(tickets.show, { params })).attachments.length);
  }
  expect(seen).toEqual([1, 0]);
  expect((await feed(id)).map(({ attachments }) => attachments.length)).toEqual([1, 1]);
});

test('with no executor the team is told, else the watchers, else the administrators', async () => {
  const [watcher, member] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  const from = 'lia@padaria.example';
  const { params, answer } = await thread({ from });
  expect(await mailed()).toEqual([admin.email, from].toSorted());

  expect(await admin.faults(ticketWatchers.update, { body: { user_ids: [customer.id] } })).toHaveProperty(
    'user_ids',
  );
  await admin.call(ticketWatchers.update, { body: { user_ids: [watcher.id] } });
  await openTicket(customer, bakery.id);
  await answer({ from, text: 'Alguém?' });
  expect(await mailed()).toEqual([customer.email, watcher.email, watcher.email].toSorted());
  expect((await watcher.call(ticketNotices.unseen)).data).toMatchObject([
    { opened: true },
    { opened: false },
  ]);

  const team = await admin.call(teams.create, {
    body: { name: 'Suporte', description: 'Suporte', users: [member.id] },
  });
  await admin.call(ticketTeams.create, { params, body: { team_id: team.id } });
  await answer({ from, text: 'E agora?' });
  expect(await mailed()).toEqual([member.email]);
});

test('replies during one timer divide its time', async () => {
  const { id } = await thread();
  server.setClock('2026-03-10 09:00:00');
  const timer = await logTicketHours(admin, id, '2026-03-10 09:00:00', null);
  for (const time of ['09:10', '09:25']) {
    server.setClock(`2026-03-10 ${time}:00`);
    await reply(admin, id, time);
  }
  server.setClock('2026-03-10 09:30:00');
  await admin.call(activities.update, { params: timer, body: { timestamp_end: '2026-03-10 09:30:00' } });
  expect((await feed(id)).map(({ time_total }) => time_total)).toEqual([600, 1200]);
});
