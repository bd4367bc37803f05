import { expect, test } from 'vitest';
import { clientStatements } from '@shared/api/billing/client-statements';
import { lookups } from '@shared/api/platform/lookups';
import { writes } from '@shared/api/platform/writes';
import { slaPolicies, slaReport } from '@shared/api/support/sla';
import { ticketQueue } from '@shared/api/support/ticket-queue';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { download } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { readPdf } from '../../support/pdf';
import { openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-10 08:00:00');
const admin = await server.signedIn('admin');
const agent = await server.signedIn('consultant');
const [bakery, clinic] = [
  await createClient(admin, { name: 'Padaria' }),
  await createClient(admin, { name: 'Clínica' }),
];
const customer = await server.signedIn('client', { client_id: bakery.id });
const targets = [
  { priority_id: 2, response_minutes: 240, solution_minutes: 960 },
  { priority_id: 4, response_minutes: 30, solution_minutes: 120 },
];
await admin.call(slaPolicies.create, { body: { name: 'Comum', is_default: 1, targets } });

const late = await openTicket(admin, clinic.id, { priority_id: 4 });
const near = await openTicket(admin, bakery.id);
const answered = await openTicket(admin, bakery.id, { assignee_id: agent.id });
const askedAgain = await openTicket(admin, bakery.id, { assignee_id: agent.id });
const held = await openTicket(admin, bakery.id, { status_id: TICKET_STATUS.onHold, priority_id: 1 });
const solved = await openTicket(admin, bakery.id, { priority_id: 4 });
const solvedLate = await openTicket(admin, bakery.id, { priority_id: 4 });
const close = (params: { id: number }) =>
  agent.call(tickets.update, { params, body: { status_id: TICKET_STATUS.closed } });
for (const { id } of [answered, askedAgain, solvedLate]) await reply(agent, id, 'Veja agora');
await reply(agent, near.id, 'Nota', { internal: 1 });
await reply(customer, askedAgain.id, 'Ainda não');
await close(solved);
server.setClock('2026-03-10 11:30:00');
await close(solvedLate);

const march = { start_date: '2026-03-01', end_date: '2026-03-31' };
const listed = async (query: object) =>
  (await agent.call(tickets.list, { query: { sort: 'due:asc', ...query } })).data.map(({ id }) => id);

test('each view lists, by deadline, the tickets that it counts', async () => {
  const views = {
    mine: [answered, askedAgain],
    unassigned: [late, near, held],
    waiting: [late, near, askedAgain],
    due_soon: [late, near],
    late: [late],
  };
  const counts = await agent.call(ticketQueue, {});
  expect(counts.open).toBe(5);
  for (const [view, expected] of Object.entries(views)) {
    expect(await listed({ view })).toEqual(expected.map(({ id }) => id));
    expect(counts[view]).toBe(expected.length);
  }
  expect(await listed({ status_id: -1, 'tickets.priority_id': 4 })).toEqual([late.id]);
  expect(await agent.call(ticketQueue, { query: { search: 'clinica' } })).toMatchObject({ open: 1, mine: 0 });
  expect((await agent.send(tickets.list, { query: { view: 'nova' as never } })).status).toBe(400);
});

test('the report, its spreadsheet and the statement count the same deadlines', async () => {
  const tally = (met: number, missed: number) => ({ met, missed });
  expect(await agent.call(slaReport, { query: march })).toMatchObject({
    data: [
      {
        client: { name: 'Clínica' },
        priority: { name: 'Urgente' },
        tickets: 1,
        response: tally(0, 1),
        solution: tally(0, 1),
      },
      {
        client: { name: 'Padaria' },
        priority: { name: 'Urgente' },
        tickets: 2,
        response: tally(2, 0),
        solution: tally(1, 1),
      },
      {
        client: { name: 'Padaria' },
        priority: { name: 'Normal' },
        tickets: 3,
        response: tally(2, 0),
        solution: tally(0, 0),
      },
    ],
    totals: { tickets: 6, response: tally(4, 1), solution: tally(1, 2) },
    backlog: { open: 5, late: 1 },
  });
  const csv = await agent.exported(slaReport, 'csv', { query: { ...march, group: 'month' } });
  expect(csv.toString()).toMatch(/03\/2026;6;4;1;80(,0+)?;1;2;33,30?/);
  const statement = await admin.call(clientStatements.pdf, { query: { ...march, client_ids: bakery.id } });
  expect(await readPdf(await download(statement.url))).toContain(
    'Urgente 2 2 0 100% 1 1 50% Normal 3 2 0 100% 0 0',
  );
  expect((await agent.send(slaReport, { query: { ...march, end_date: '2026-02-01' } })).status).toBe(400);
});

test('a change to several tickets is stored whole or not at all', async () => {
  const step = (id: number, priority_id: number) => ({
    method: 'PUT',
    path: 'tickets/:id',
    params: { id },
    body: { priority_id },
  });
  const before = await agent.call(tickets.show, { params: near });
  const refusal = await agent.send(writes.together, {
    body: { steps: [step(near.id, 4), step(late.id, 99)] },
  });
  expect(refusal.status).toBe(400);
  expect(await agent.call(tickets.show, { params: near })).toEqual(before);
});

test('one priority is the default', async () => {
  const defaults = async () =>
    (await customer.call(tickets.priorities, {})).data
      .filter((each) => each.is_default)
      .map(({ name }) => name);
  expect(await defaults()).toEqual(['Normal']);
  await admin.call(lookups.update, { params: { list: 'ticket_priorities', id: 3 }, body: { is_default: 1 } });
  expect(await defaults()).toEqual(['Alta']);
});
