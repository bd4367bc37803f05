import { expect, test } from 'vitest';
import { expenses } from '@shared/api/work/expenses';
import { monthClosings } from '@shared/api/work/month-closings';
import { PDF_NEEDS_FILTERS, ticketReport } from '@shared/api/support/ticket-report';
import { tickets } from '@shared/api/support/tickets';
import { download } from '../../support/api-client';
import { createClient, createProject, logHours } from '../../support/builders';
import { readPdf } from '../../support/pdf';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { createContract, logTicketHours, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const HOUR = 3600;
const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');
const worker = await server.signedIn('consultant');

const { id: client_id } = await createClient(admin, { name: 'Ação & Cia' });
const contract = await createContract(admin, client_id, { period: 'T' });
const project = await createProject(admin, { client_id, contract_id: contract.id, name: 'Migração' });
const printer = await openTicket(admin, client_id, { title: '<b>Impressão</b> {{ empresa }}' });
const visit = await openTicket(admin, client_id, { title: 'Visita', status_id: 3, assignee_id: worker.id });
const idle = await openTicket(admin, client_id, { title: 'Sem trabalho' });
const foreign = await openTicket(admin, (await createClient(admin)).id, { title: 'SEGREDO' });

await logTicketHours(worker, printer.id, '2026-10-31 23:00:00', '2026-11-01 00:30:00');
await logTicketHours(worker, printer.id, '2026-11-03 16:00:00', '2026-11-03 19:00:00', {
  description: 'SEGREDO',
});
await logTicketHours(admin, printer.id, '2026-11-04 09:00:00', '2026-11-04 10:00:00', { billable: false });
await logTicketHours(worker, printer.id, '2026-12-01 09:00:00', '2026-12-01 11:00:00');
await logTicketHours(worker, foreign.id, '2026-11-05 09:00:00', '2026-11-05 10:00:00');
await logHours(worker, '2026-11-06 09:00:00', '2026-11-06 16:00:00', { project_id: project.id });
await reply(admin, printer.id, 'SEGREDO', { internal: 1 });
for (const [api, date, amount] of [
  [worker, '2026-11-30', 10.1],
  [admin, '2026-11-01', 20.2],
  [worker, '2026-10-31', 99],
] as const) {
  const body = { type_id: 1, center_id: 1, description: 'SEGREDO', ticket_id: visit.id, date, amount };
  await api.call(expenses.create, { body });
}

const november = { client_id, timestamp_start: '2026-11-01 00:00:00', timestamp_end: '2026-11-30 23:59:59' };
const report = (query = {}, api = admin) => api.call(ticketReport.list, { query: { ...november, ...query } });
const idsOf = async (query: object) => (await report(query)).data.map(({ id }) => id);
const pdfQuery = { client_id, start_date: '2026-11-01', end_date: '2026-11-30' };
const pdfText = async (query = {}, api = admin) =>
  readPdf(await download((await api.call(ticketReport.pdf, { query: { ...pdfQuery, ...query } })).url));

test("it holds the tickets opened or worked on in the period, with only the period's figures", async () => {
  expect((await report()).data).toMatchObject([
    {
      id: printer.id,
      time_commercial: 3 * HOUR,
      time_extra: 1.5 * HOUR,
      time_total: 4.5 * HOUR,
      expenses: 0,
    },
    { id: visit.id, time_total: 0, expenses: 30.3 },
  ]);
  expect(await idsOf({ timestamp_end: '2026-12-10' })).toEqual([printer.id, visit.id, idle.id]);
  expect(await idsOf({ status_id: -1 })).toEqual([printer.id]);
  expect(await idsOf({ assignee_id: worker.id })).toEqual([visit.id]);
  expect(await idsOf({ sort: 'expenses:desc' })).toEqual([visit.id, printer.id]);
});

test('totals, chart and spreadsheet cover every page', async () => {
  expect(await report({ perPage: 1, page: 2 })).toMatchObject({
    total: 2,
    totals: { time_commercial: 3 * HOUR, time_extra: 1.5 * HOUR, time_total: 4.5 * HOUR, expenses: 30.3 },
    longest: [{ id: printer.id, time_total: 4.5 * HOUR }],
  });
  const sheet = await readSheet(
    await admin.exported(ticketReport.list, 'xlsx', { query: { ...november, perPage: 1 } }),
  );
  expect(sheet.map((row) => [row['#'], row['Despesas (R$)'], cellSeconds(row.Total)])).toEqual([
    [printer.id, 0, 4.5 * HOUR],
    [visit.id, 30.3, 0],
    ['Total', 30.3, 4.5 * HOUR],
  ]);
});

test('a consultant gets their own hours and expenses', async () => {
  expect((await report({}, worker)).totals).toMatchObject({ time_total: 3.5 * HOUR, expenses: 10.1 });
});

test("the client's PDF adds up, keeps text as typed and holds nothing internal", async () => {
  const text = await pdfText();
  for (const expected of [
    'a Ação & Cia no período de 01/11/2026 a 30/11/2026',
    '01/10/2026 a 31/12/2026 10:00:00 01:00:00 03:30:00 07:00:00 -01:30:00',
    'nem desconto) 01:00:00 Projetos, descontadas do contrato 07:00:00 Total 11:30:00',
    'Migração 07:00:00',
    '<b>Impressão</b> {{ empresa }}',
    'Total 03:00:00 01:30:00 04:30:00',
    'Total 30,30',
    'Página 1 de 1',
  ])
    expect(text).toContain(expected);
  expect(text).not.toContain('SEGREDO');
});

test('the PDF says how many hours it leaves out', async () => {
  expect(await pdfText()).toContain('não descontadas de um contrato (nenhuma no período)');
  const hourly = await createProject(admin, { client_id: foreign.client_id });
  await logHours(worker, '2026-11-10 09:00:00', '2026-11-10 13:14:00', { project_id: hourly.id });
  expect(await pdfText({ client_id: foreign.client_id })).toContain('de um contrato (04:14:00 no período)');
});

test('each cycle has its own balance, and hours outside any contract are named', async () => {
  const text = await pdfText({ start_date: '2026-09-15' });
  expect(text).toContain('01/07/2026 a 30/09/2026 10:00:00 00:00:00 00:00:00 00:00:00 10:00:00');
  expect(text).toContain('01/10/2026 a 31/12/2026 10:00:00 00:00:00 04:30:00 07:00:00 -01:30:00');
  expect(await pdfText({ client_id: foreign.client_id })).toContain('fora de contrato 01:00:00');
  expect(await pdfText({ start_date: '2020-01-01', end_date: '2020-01-31' })).toContain('Nenhum ticket');
});

test("the PDF needs everyone's hours, and a manager's holds the expenses of other teams too", async () => {
  const { status, body } = await worker.send(ticketReport.pdf, { query: pdfQuery });
  expect([status, body.message]).toEqual([403, expect.stringContaining('as horas de todos')]);
  const expenses = (text: string) => /Despesas Data.*Total [\d.,]+/s.exec(text)![0];
  expect(expenses(await pdfText({}, await server.signedIn('manager')))).toBe(expenses(await pdfText({})));
});

test('bad input names its cause', async () => {
  const faults = (query: object) => admin.faults(ticketReport.pdf, { query: { ...pdfQuery, ...query } });
  expect(await faults({ client_id: undefined })).toEqual({ client_id: PDF_NEEDS_FILTERS });
  expect(await faults({ end_date: '2026-10-31' })).toEqual({
    end_date: 'O fim não pode ser antes do início',
  });
  expect(await faults({ client_id: 9999 })).toHaveProperty('client_id');
  expect(await admin.faults(ticketReport.list, { query: { timestamp_end: 'ontem' } })).toHaveProperty(
    'timestamp_end',
  );
});

test("a moved ticket's closed hours stay in the first client's PDF, without its title", async () => {
  const [first, second] = [await createClient(admin), await createClient(admin)];
  const other = await server.signedIn('consultant');
  const ticket = await openTicket(admin, first.id, { title: 'SEGREDO' });
  await logTicketHours(other, ticket.id, '2026-11-09 09:00:00', '2026-11-09 11:00:00');
  await admin.call(monthClosings.close, { body: { month: '2026-11', user_ids: [other.id] } });
  await admin.call(tickets.update, { params: ticket, body: { client_id: second.id } });
  const text = await pdfText({ client_id: first.id });
  expect(text).toContain('Ticket transferido 10/12/2026 02:00:00');
  expect(text).not.toContain('SEGREDO');
  expect(await idsOf({ client_id: second.id })).toEqual([]);
});
