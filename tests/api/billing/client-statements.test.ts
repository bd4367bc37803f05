import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { clientStatements } from '@shared/api/billing/client-statements';
import { tickets } from '@shared/api/support/tickets';
import { activities } from '@shared/api/work/activities';
import { expenses } from '@shared/api/work/expenses';
import { monthClosings } from '@shared/api/work/month-closings';
import { statementSections } from '@server/billing/statements/sections';
import { MAX_PDF_ROWS } from '@server/platform/pdf/table';
import { download } from '../../support/api-client';
import { createClient, logHours } from '../../support/builders';
import { invoicingDesk } from '../../support/invoicing';
import { readPdf } from '../../support/pdf';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, setMail, servedClient, deliver, mailTo } = await invoicingDesk(server);
const manager = await server.signedIn('manager');
const november = { start_date: '2026-11-01', end_date: '2026-11-30' };

const client = await servedClient({ recipients: ['a@example.com'] });
const other = await servedClient({}, { name: 'Acão Cia' });
await createClient(admin, { name: 'Sem atendimento' });
await createContract(admin, client.id);
const ticket = await openTicket(admin, client.id);
const { worker, project } = client;
await logTicketHours(worker, ticket.id, '2026-10-31 23:00:00', '2026-11-01 03:18:00');
await logHours(worker, '2026-11-04 09:00:00', '2026-11-04 09:45:10', {
  project_id: project.id,
  billable: false,
});
await logHours(worker, '2026-12-01 08:00:00', '2026-12-01 09:00:00', { project_id: project.id });
await worker.call(expenses.create, {
  body: {
    type_id: 1,
    center_id: 1,
    description: 'Táxi',
    date: '2026-11-03',
    amount: 45.5,
    project_id: project.id,
  },
});

const file = async (query: object, api = manager) =>
  download((await api.call(clientStatements.pdf, { query: { ...november, ...query } })).url);

test("it has every hour and expense, the reports' totals and no price", async () => {
  const text = await readPdf(await file({ client_ids: [client.id] }));
  for (const expected of [
    '01/11/2026 a 30/11/2026 10:00 00:00 03:18 00:00 06:42',
    'Portal 02:45:10 02:00 Tickets 03:18 03:18 Total 06:03:10 05:18',
    `03/11/2026 ${worker.name} Portal Trabalho 02:00`,
    'Táxi 45,50 Total 45,50',
  ])
    expect(text).toContain(expected);
  expect(text).not.toMatch(/000,00/);
  const { data } = await finance.call(clientStatements.list, { query: november });
  expect(data.map((row) => row.client.id).toSorted((a, b) => a - b)).toEqual([client.id, other.id]);
  const query = { client_id: client.id, timestamp_start: '2026-11-01', timestamp_end: '2026-11-30' };
  const { totals } = await admin.call(activities.list, { query });
  expect(totals.time_total).toBe(6 * 3600 + 190);
  expect(data.find((row) => row.client.id === client.id)).toMatchObject({
    seconds: totals.time_total,
    expenses: 4550,
  });
});

test('all clients come as a PDF each, even when named alike', async () => {
  const files = Object.values(unzipSync(await file({}, finance)));
  const texts = await Promise.all(files.map(readPdf));
  const named = texts.map((text) => ['Ação & Cia', 'Acão Cia'].filter((name) => text.includes(name)).join());
  expect(named.toSorted()).toEqual(['Acão Cia', 'Ação & Cia']);
});

test('mailing all names who has no recipient, and a second time sends nothing unless a client is chosen', async () => {
  const send = (body = {}) => finance.call(clientStatements.send, { body: { ...november, ...body } });
  expect((await finance.send(clientStatements.send, { body: november })).status).toBe(409);
  await setMail(1);
  expect(await send()).toMatchObject({ queued: [{ id: client.id }], no_recipient: [{ name: 'Acão Cia' }] });
  expect(await send()).toMatchObject({ queued: [], already_sent: [{ id: client.id }] });
  await deliver();
  expect((await send()).queued).toEqual([]);
  expect(await readPdf(mailTo('a@example.com')[0].attachments[0].content)).toContain('Total 06:03:10');
  const { data } = await manager.call(clientStatements.list, { query: november });
  expect(data.flatMap(({ emails }) => emails)).toMatchObject([
    { recipient: 'a@example.com', status: 'sent' },
  ]);
  await send({ client_ids: [client.id] });
  await deliver();
  expect(mailTo('a@example.com')).toHaveLength(2);
});

test('bad input names its cause', async () => {
  const faults = (query: object) =>
    finance.faults(clientStatements.pdf, { query: { ...november, ...query } });
  expect(await faults({ end_date: '2026-10-01' })).toEqual({
    end_date: 'O fim não pode ser antes do início',
  });
  expect(await faults({ client_ids: [9999] })).toHaveProperty('client_ids');
  expect((await faults({ start_date: '2020-01-01', end_date: '2020-01-31' })).client_ids).toContain(
    'Nenhum cliente',
  );
});

test('a ticket that moved to another client keeps its closed hours here, and not its title', async () => {
  for (const month of ['2026-10', '2026-11'])
    await admin.call(monthClosings.close, { body: { month, user_ids: [worker.id] } });
  await admin.call(tickets.update, { params: ticket, body: { client_id: other.id, title: 'SEGREDO' } });
  const text = await readPdf(await file({ client_ids: [client.id] }));
  expect(text).toContain('Ticket transferido Trabalho 03:18');
  expect(text).not.toContain('SEGREDO');
});

test('more entries than a PDF holds are added up by person', async () => {
  const hour = { user: { name: 'Ana' }, work: 'Portal', seconds: 3600, charged: 3600 };
  const hours = Array.from({ length: MAX_PDF_ROWS + 1 }, () => hour);
  const content = JSON.stringify(await statementSections({ balances: [], hours, expenses: [] }));
  expect(content).toMatch(/"Ana".*"10001:00".*somadas por pessoa/);
});
