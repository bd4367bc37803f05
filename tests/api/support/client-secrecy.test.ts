import { afterAll, expect, test } from 'vitest';
import { receiveMail } from '@server/support/mailbox/receive';
import { servedRoutes } from '@server/app/routes';
import { expenses } from '@shared/api/work/expenses';
import { mail } from '@shared/api/platform/mail';
import { mailbox } from '@shared/api/support/mailbox';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { ticketMerge } from '@shared/api/support/ticket-merge';
import { ticketRatings } from '@shared/api/support/ticket-ratings';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { upload } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { crawl } from '../../support/crawl';
import { arrive, inlineImage } from '../../support/incoming-mail';
import { startSmtpServer } from '../../support/smtp-server';
import { createContract, logTicketHours, openTicket, reply } from '../../support/support-desk';
import { serverForFile, type TestUser } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const MARKER = 'xilofone';
const PLACES = [
  'note',
  'filename',
  'content',
  'title',
  'description',
  'reply',
  'otherfile',
  'hours',
  'expense',
  'receipt',
  'mail',
  'folded',
  'image',
  'copy',
  'withdrawnfold',
  'withdrawnimage',
  'remarks',
  'asideimage',
  'original',
  'mergednote',
  'mergedfile',
  'rating',
  'otherrating',
];
const secret = (place: string) => MARKER + place;
/** The bare marker is not one, since a reply may repeat what was searched for. */
const secretsIn = (text: string) => PLACES.filter((place) => text.toLowerCase().includes(secret(place)));

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
const admin = await server.signedIn('admin');
const executor = await server.signedIn('admin');
await admin.call(mail.saveSettings, { body: smtp.settings });
const [client, otherClient] = [
  await createClient(admin, { shows_quota: 1 }),
  await createClient(admin, { shows_quota: 1 }),
];
const attach = (ticket, body, name, content) =>
  admin.call(tickets.attach, { params: ticket, body, files: [upload(`${name}.txt`, content)] });

async function addWork({ id: ticket_id }) {
  const day = `2026-03-${10 + ticket_id}`;
  await logTicketHours(admin, ticket_id, `${day} 09:00:00`, `${day} 10:00:00`, {
    description: secret('hours'),
  });
  const expense = { type_id: 1, center_id: 1, amount: 50, description: secret('expense') };
  const params = await admin.call(expenses.create, { body: { ...expense, date: day, ticket_id } });
  await admin.call(expenses.attach, { params, files: [upload('recibo.txt', secret('receipt'))] });
}

/** A reply by e-mail, with words in its folded history and in an image. The headers are only in its original. */
function answerByMail({ id, title }, from, folded, picture, fields = {}) {
  const image = inlineImage('tela.png', picture);
  const html = `<p>Abaixo</p><blockquote>${folded}${image.tag}</blockquote>`;
  const headers = { 'X-Nota': secret('original') };
  return arrive(server, {
    from,
    subject: `[#${id}] ${title}`,
    html,
    attachments: [image.file],
    headers,
    ...fields,
  });
}

/** An internal note with a file, sent with "send and close"; then a public reply. */
async function requesterWithTicket(role: 'client' | 'admin') {
  const user = await server.signedIn(role, { client_id: client.id });
  const ticket = await openTicket(admin, client.id, { user_id: user.id, assignee_id: executor.id });
  await admin.call(ticketCopies.create, { params: ticket, body: { email: inCopy.email } });
  await answerByMail(ticket, colleague.email, secret('withdrawnfold'), secret('withdrawnimage'));
  const [mistake] = (await admin.call(ticketInteractions.list, { params: ticket, query: {} })).data;
  await admin.call(ticketInteractions.makeInternal, { params: { id: ticket.id, interactionId: mistake.id } });
  await answerByMail(ticket, colleague.email, 'Citação pública', 'Imagem pública');
  // Naming an internal image in a public reply must not bring it out.
  await reply(admin, ticket.id, `<img src="cid:${mistake.attachments[0].content_id}">`);
  await admin.call(tickets.update, { params: ticket, body: { ...ticket, status_id: TICKET_STATUS.closed } });
  const note = await reply(admin, ticket.id, secret('note'), { internal: 1 });
  await attach(ticket, { interaction_id: note.id }, secret('filename'), secret('content'));
  const answer = await reply(admin, ticket.id, 'Resposta pública');
  await attach(ticket, { interaction_id: answer.id }, 'manual', 'Arquivo público');
  await attach(ticket, { interaction_id: answer.id, internal: 1 }, secret('filename'), secret('content'));
  await addWork(ticket);
  return user;
}

/** A duplicate with a note and a file for the staff, one of whose replies is still to be mailed when it is merged. */
async function mergeDuplicateInto({ id }) {
  const duplicate = await openTicket(admin, client.id, { user_id: inCopy.id, assignee_id: executor.id });
  const note = await reply(admin, duplicate.id, secret('mergednote'), { internal: 1 });
  await attach(duplicate, { interaction_id: note.id }, 'b', secret('mergedfile'));
  await attach(duplicate, { internal: 1 }, secret('mergedfile'), secret('mergedfile'));
  await reply(admin, duplicate.id, 'Resposta unida');
  await admin.call(ticketMerge.merge, { params: duplicate, body: { into_id: id } });
}

async function rate(params, requester: TestUser, comment: string) {
  await admin.call(tickets.update, {
    params,
    body: { user_id: requester.id, status_id: TICKET_STATUS.closed },
  });
  await requester.call(ticketRatings.rate, { params, body: { score: 1, comment } });
}

for (const { id } of [client, otherClient]) await createContract(admin, id);
const [inCopy, colleague] = [
  await server.signedIn('client', { client_id: client.id }),
  await server.signedIn('client', { client_id: client.id }),
];
const outsiders = {
  copy: inCopy,
  client: await requesterWithTicket('client'),
  admin: await requesterWithTicket('admin'),
};
const other = await openTicket(admin, otherClient.id, {
  title: secret('title'),
  description: `<p>${secret('description')}</p>`,
  assignee_id: executor.id,
});
await attach(
  other,
  { interaction_id: (await reply(admin, other.id, secret('reply'))).id },
  'a',
  secret('otherfile'),
);
await addWork(other);
const stranger = await server.signedIn('client', { client_id: otherClient.id });
await answerByMail(other, stranger.email, secret('folded'), secret('image'), {
  cc: Object.values(outsiders).map(({ email }) => email),
});
await admin.call(ticketCopies.create, { params: other, body: { email: `${secret('copy')}@example.com` } });
await reply(admin, other.id, secret('reply'));

await rate(other, stranger, secret('otherrating'));
await rate(await openTicket(colleague, client.id), colleague, secret('rating'));
for (const id of [1, 2]) await mergeDuplicateInto({ id });

const aside = inlineImage('margem.png', secret('asideimage'));
const forward = await arrive(server, {
  from: admin.email,
  cc: inCopy.email,
  html: `<p>${secret('remarks')}${aside.tag}</p><p>De: ${outsiders.client.email}<br>Enviada em: ontem</p><p>Travou</p>`,
  attachments: [aside.file],
});
await admin.call(mailbox.accept, { params: forward, body: { client_id: client.id } });
await receiveMail(server.app, Buffer.from(`From: a@estranho.example\r\n\r\n${secret('mail')}`));
await flushTicketMail(server);

const ENDPOINTS = servedRoutes(false).map(({ endpoint }) => endpoint);
const READS = ENDPOINTS.filter(({ method }) => method === 'GET');
// Signing out goes last.
const WRITES = ENDPOINTS.filter(({ method }) => method !== 'GET').toSorted(
  (a, b) => Number(a.path === 'auth/logout') - Number(b.path === 'auth/logout'),
);
/** Every ticket planted above has one of these, and so do the first ticket's interactions and files. */
const IDS = [1, 2, 3, 4, 5, 6, 7];
const PERIOD = { timestamp_start: '2026-01-01', timestamp_end: '2099-12-31' };
const QUERIES = [
  {},
  PERIOD,
  { ...PERIOD, client_id: otherClient.id },
  ...[client, otherClient].map(({ id }) => ({
    client_id: id,
    start_date: '2026-03-01',
    end_date: '2026-03-31',
  })),
  { ticket_id: other.id },
  { search: MARKER },
  { into_id: other.id, token: `${other.id}.` },
];
const BODY = {
  ...other,
  group: 'client',
  title: 'Novo',
  description: '<p>Novo</p>',
  text: '<p>Oi</p>',
  internal: 1,
  interaction_id: 1,
  into_id: other.id,
  score: 3,
  token: `${other.id}.`,
};

function fetchAs(user: TestUser, endpoints: typeof ENDPOINTS, queries: object[]) {
  const client_id = user === admin ? null : client.id;
  const plan = { endpoints, queries, ids: IDS, body: BODY };
  return crawl(server.url, { ...user, client_id, role_permissions: [] }, plan);
}

const countsOf = async (user: TestUser, endpoints: typeof ENDPOINTS, search: string) =>
  (await fetchAs(user, endpoints, [{ search }])).map(({ call, status, counts }) => ({
    call,
    status,
    counts,
  }));

const mailTo = ({ email }: TestUser) =>
  smtp.received
    .filter(({ recipients }) => recipients.includes(email))
    .map(
      (message) =>
        JSON.stringify(message) + message.attachments.map(({ content }) => content.toString()).join(),
    )
    .join();

test('the same steps do find the markers for the staff', { timeout: 60_000 }, async () => {
  const endpoints = READS.filter(({ path }) => /^(tickets|expenses|mailbox|search$|activities$)/.test(path));
  const fetched = await fetchAs(admin, endpoints, [PERIOD]);
  const found = secretsIn(fetched.map(({ text }) => text).join());
  expect(found).toEqual(PLACES);
  expect(await countsOf(admin, [tickets.list], secret('note'))).not.toEqual(
    await countsOf(admin, [tickets.list], 'inexistente'),
  );
  expect(secretsIn(mailTo(executor))).toContain('note');
});

test.for(['copy', 'client', 'admin'] as const)(
  "a client's user (%s) finds no marker in any reply, file, count or e-mail",
  { timeout: 60_000 },
  async (role) => {
    const user = outsiders[role];
    const searches = READS.filter(({ query }) => query);
    const unmatched = await countsOf(user, searches, 'inexistente');
    for (const search of [
      MARKER,
      ...['note', 'filename', 'withdrawnfold', 'remarks', 'mergednote'].map(secret),
    ])
      expect(await countsOf(user, searches, search)).toEqual(unmatched);

    const fetched = await fetchAs(user, [...READS, ...WRITES], QUERIES);
    await flushTicketMail(server);
    const everything = [...fetched, { call: 'e-mail', status: 200, text: mailTo(user) }];
    const faults = everything
      .map(({ call, status, text }) => ({ call, status, secrets: secretsIn(text) }))
      .filter(({ status, secrets }) => secrets.length > 0 || status >= 500);
    expect(faults).toEqual([]);
    for (const text of [fetched.map((each) => each.text).join(), mailTo(user)]) {
      for (const shown of ['Resposta pública', 'Arquivo público', 'Citação pública', 'Imagem pública'])
        expect(text).toContain(shown);
    }
    expect(fetched.map((each) => each.text).join()).toContain('Resposta unida');
  },
);
