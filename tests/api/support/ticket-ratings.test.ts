import { afterAll, expect, test } from 'vitest';
import { mail } from '@shared/api/platform/mail';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { ticketRatings } from '@shared/api/support/ticket-ratings';
import { ticketReport } from '@shared/api/support/ticket-report';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { download } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { startSmtpServer } from '../../support/smtp-server';
import { openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const PUBLIC_URL = 'https://suporte.example.com';
const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile({ publicUrl: PUBLIC_URL });
const { nobody } = server;
const [admin, executor] = [await server.signedIn('admin'), await server.signedIn('consultant')];
await admin.call(mail.saveSettings, { body: smtp.settings });

const linksTo = ({ email }) =>
  smtp.received
    .filter(({ recipients }) => recipients.includes(email))
    .flatMap(({ html }) => [...String(html).matchAll(/href="([^"]+)"/g)])
    .map(([, href]) => new URL(href.replaceAll('&amp;', '&')));

async function closeTicket(params) {
  await admin.call(tickets.update, { params, body: { status_id: TICKET_STATUS.closed } });
  await flushTicketMail(server);
}

async function closedTicket(client_id?: number) {
  server.setClock('2026-12-01 10:00:00');
  client_id ??= (await createClient(admin)).id;
  const requester = await server.signedIn('client', { client_id });
  const colleague = await server.signedIn('client', { client_id });
  const ticket = await openTicket(admin, client_id, { user_id: requester.id, assignee_id: executor.id });
  await admin.call(ticketCopies.create, { params: ticket, body: { email: colleague.email } });
  await closeTicket(ticket);
  const token = linksTo(requester)[0].searchParams.get('token')!;
  return { client_id, requester, colleague, ticket, token };
}

const rate = (token: string, score: unknown = 3, comment?: string) =>
  nobody.send(ticketRatings.rateByLink, { body: { token, score, comment } });
const ratingOf = async (params, reader = admin) => (await reader.call(tickets.show, { params })).rating;

test('only the requester is mailed the links, and following them stores nothing', async () => {
  const { requester, colleague, ticket, token } = await closedTicket();
  expect(linksTo(requester).map(({ href }) => href)).toEqual(
    [3, 2, 1].map((score) => `${PUBLIC_URL}/rate?token=${token}&score=${score}`),
  );
  expect([...linksTo(colleague), ...linksTo(executor)]).toEqual([]);
  for (const { pathname, search } of linksTo(requester))
    for (const path of [pathname, '/v1/ticket-rating']) await fetch(server.url + path + search);
  expect(await nobody.call(ticketRatings.invitation, { query: { token } })).toEqual({
    id: ticket.id,
    title: ticket.title,
    rating: null,
  });

  await rate(token, 1);
  await rate(token, 2, 'Demorou');
  for (const reader of [admin, requester])
    expect(await ratingOf(ticket, reader)).toEqual({ score: 2, comment: 'Demorou' });
  expect(await ratingOf(ticket, colleague)).toBeNull();
});

test('a link rates one closing of one ticket, for 30 days', async () => {
  const { requester, ticket, token } = await closedTicket();
  const other = await closedTicket();
  for (const bad of [
    token.replace(/^\d+/, String(other.ticket.id)),
    token.slice(0, -1),
    `${ticket.id}.`,
    'x',
  ])
    expect((await rate(bad)).status).toBe(404);
  for (const score of [0, 4, 'bom', null]) expect((await rate(token, score)).status).toBe(400);

  await reply(requester, ticket.id, 'Voltou');
  expect((await rate(token)).status).toBe(404);
  await closeTicket(ticket);
  expect((await rate(token)).status).toBe(404);
  expect((await rate(linksTo(requester).at(-1)!.searchParams.get('token')!)).status).toBe(200);

  server.setClock('2026-12-31 10:00:00');
  expect((await nobody.send(ticketRatings.invitation, { query: { token: other.token } })).status).toBe(200);
  server.setClock('2026-12-31 10:00:01');
  expect((await rate(other.token)).status).toBe(404);
  expect(await ratingOf(other.ticket)).toBeNull();
});

test("signed in, only a client's requester rates, and only a closed ticket", async () => {
  const { client_id, requester, colleague, ticket } = await closedTicket();
  const outcome = async (user, params) =>
    (await user.send(ticketRatings.rate, { params, body: { score: 3 } })).status;
  const ownWork = await openTicket(admin, client_id, { status_id: TICKET_STATUS.closed });
  expect(await outcome(admin, ownWork)).toBe(403);
  expect(await outcome(colleague, ticket)).toBe(403);
  expect(await outcome((await closedTicket()).requester, ticket)).toBe(404);
  expect(await outcome(requester, await openTicket(requester, client_id))).toBe(409);
  expect(await outcome(requester, ticket)).toBe(200);
});

test('the report counts the ratings of every page, filters by them and exports them', async () => {
  const { client_id } = await closedTicket();
  for (const score of [3, 3, 1]) await rate((await closedTicket(client_id)).token, score, `Nota ${score}`);
  const query = { client_id, perPage: 1 };
  expect(await admin.call(ticketReport.list, { query })).toMatchObject({
    total: 4,
    ratings: [
      { score: 3, count: 2 },
      { score: 2, count: 0 },
      { score: 1, count: 1 },
    ],
  });
  const { body } = await admin.send(ticketReport.list, { query: { ...query, rating: 1, export: 'csv' } });
  const sheet = String(await download(body.url.replace(PUBLIC_URL, server.url)));
  expect(sheet).toContain('Ruim;Nota 1');
  expect(sheet).not.toContain('Bom');
});
