import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { expenseTypes } from '@shared/api/work/expense-types';
import { expenses } from '@shared/api/work/expenses';
import { projects } from '@shared/api/work/projects';
import { search } from '@shared/api/platform/search';
import { teams } from '@shared/api/people/teams';
import { tickets } from '@shared/api/support/tickets';
import { download, upload, type ApiClient } from '../../support/api-client';
import { createClient, createProject } from '../../support/builders';
import { readSheet } from '../../support/spreadsheet';
import { logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');

const LUNCH = { type_id: 1, center_id: 1, description: 'Almoço', date: '2026-12-01', amount: 40.1 };
const spend = (api: ApiClient, fields = {}) => api.call(expenses.create, { body: { ...LUNCH, ...fields } });
const change = (api: ApiClient, params: { id: number }, body: object) =>
  api.call(expenses.update, { params, body });

test('a distance is paid at the fare of its day, whatever amount is sent', async () => {
  const body = { name: 'Carro', active: 1, kilometer_fare: 1.15 };
  const type = await admin.call(expenseTypes.create, { body });
  const trip = await spend(admin, { type_id: type.id, kilometers: '37.5' });
  expect(trip).toMatchObject({ amount: 43.13, kilometers: 37.5, kilometer_fare: 1.15, refundable: true });

  await admin.call(expenseTypes.update, { params: type, body: { kilometer_fare: 2, active: false } });
  expect(await change(admin, trip, { description: 'Viagem' })).toMatchObject({ amount: 43.13 });
  expect(await change(admin, trip, { type_id: type.id, kilometers: 10 })).toMatchObject({ amount: 11.5 });
  expect(await admin.faults(expenses.create, { body: { ...LUNCH, type_id: type.id } })).toEqual({
    type_id: 'Este tipo de despesa está inativo. Escolha outro.',
  });
  expect((await admin.send(expenseTypes.remove, { params: type })).status).toBe(409);

  expect(await admin.faults(expenses.update, { params: trip, body: { type_id: 1 } })).toEqual({
    amount: 'Valor é requerido',
  });
  expect(await change(admin, trip, { type_id: 1, amount: 9 })).toMatchObject({ amount: 9, kilometers: null });
  await admin.call(expenseTypes.remove, { params: type });
});

test('bad input names its field', async () => {
  const faults = (fields: object) => admin.faults(expenses.create, { body: { ...LUNCH, ...fields } });
  expect(await admin.faults(expenses.create, { body: { description: 'abc' } })).toEqual({
    type_id: 'Tipo é requerido',
    center_id: 'Centro de custo é requerido',
    date: 'Data é requerido',
    description: 'Descrição é requerido (Mínimo 4 caracteres)',
  });
  expect(await faults({ amount: 0 })).toEqual({ amount: 'Valor é requerido' });
  expect(await faults({ type_id: 5 })).toEqual({ kilometers: 'Distância é requerido' });
  for (const fields of [
    { amount: -1 },
    { amount: 1.005 },
    { center_id: 99 },
    { project_id: 999 },
    { activity_id: 999 },
  ]) {
    expect(Object.keys(await faults(fields))).toEqual(Object.keys(fields));
  }
  expect(await admin.faults(expenseTypes.create, { body: {} })).toEqual({
    name: 'Nome é requerido',
    active: 'Status é requerido',
  });
});

test("one sees one's own, a manager the team's, and finance all: in list, record, report and files", async () => {
  const [ana, bia] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  const [manager, finance] = [await server.signedIn('manager'), await server.signedIn('finance')];
  for (const name of ['Norte', 'Sul']) {
    await admin.call(teams.create, { body: { name, description: name, users: [ana.id, manager.id] } });
  }
  const date = '2026-03-31';
  const own = await spend(ana, { date, amount: 0.1 });
  await spend(ana, { date, amount: 0.2, refundable: false });
  const other = await spend(bia, { date, amount: 100 });
  await spend(ana, { date: '2026-04-01' });
  const query = { timestamp_start: '2026-03-01 00:00:00', timestamp_end: `${date} 23:59:59` };

  for (const [viewer, amount, refundable, count] of [
    [ana, 0.3, 0.1, 2],
    [bia, 100, 100, 1],
    [manager, 0.3, 0.1, 2],
    [finance, 100.3, 100.1, 3],
  ] as const) {
    expect(await viewer.call(expenses.list, { query })).toMatchObject({
      total: count,
      totals: { amount, refundable },
    });
    expect(await viewer.call(expenses.report, { body: { ...query, group: 'client' } })).toEqual([
      { filter: { id: null, name: 'Sem cliente' }, result: [{ expenses_count: count, amount }] },
    ]);
    const sheet = await readSheet(await viewer.exported(expenses.list, 'xlsx', { query }));
    expect(sheet).toHaveLength(count + 1);
    expect(sheet.at(-1)).toMatchObject({ Valor: amount, Reembolsável: refundable });
  }
  expect((await ana.call(expenses.list, { query: { 'expenses.user_id': bia.id } })).total).toBe(0);
  await manager.call(expenses.show, { params: own });
  for (const viewer of [ana, manager]) {
    expect((await viewer.send(expenses.show, { params: other })).status).toBe(403);
    expect((await viewer.send(expenses.update, { params: other, body: { amount: 1 } })).status).toBe(403);
    expect((await viewer.send(expenses.remove, { params: other })).status).toBe(403);
  }

  const csv = String(await finance.exported(expenses.report, 'csv', { body: { ...query, group: 'team' } }));
  expect(csv.trim().split('\r\n').slice(1)).toEqual([
    'Sem time;1;100,00;01/03/2026;31/03/2026',
    'Norte;2;0,30;01/03/2026;31/03/2026',
    'Sul;2;0,30;01/03/2026;31/03/2026',
    'Total;3;100,30;01/03/2026;31/03/2026',
  ]);
});

test('an expense follows its activity, and the client of its ticket or project', async () => {
  const worker = await server.signedIn('consultant');
  const [first, second] = [await createClient(admin), await createClient(admin, { name: 'Outro' })];
  const ticket = await openTicket(admin, first.id);
  const visit = await logTicketHours(worker, ticket.id, '2026-12-01 09:00:00', '2026-12-01 10:00:00');
  const expense = await spend(worker, { activity_id: visit.id });
  const read = () => worker.call(expenses.show, { params: expense });
  expect(expense).toMatchObject({ ticket_id: ticket.id, client: { id: first.id } });
  expect((await worker.call(activities.list)).data).toMatchObject([{ expenses_total: 40.1 }]);
  const stranger = await server.signedIn('consultant');
  expect((await stranger.send(expenses.create, { body: { ...LUNCH, activity_id: visit.id } })).status).toBe(
    403,
  );

  await admin.call(tickets.update, { params: ticket, body: { client_id: second.id } });
  expect((await worker.call(expenses.list, { query: { 'expenses.client_id': second.id } })).total).toBe(1);

  const project = await createProject(admin, { client_id: second.id });
  await worker.call(activities.update, { params: visit, body: { project_id: project.id, type_id: 1 } });
  await admin.call(projects.update, { params: project, body: { client_id: first.id } });
  expect(await read()).toMatchObject({ ticket: null, project_id: project.id, client: { id: first.id } });

  await worker.call(activities.remove, { params: visit });
  expect(await read()).toMatchObject({ activity: null, project_id: project.id, amount: 40.1 });
  expect(await change(worker, expense, { ticket_id: ticket.id })).toMatchObject({ project: null });
  expect((await admin.send(tickets.remove, { params: ticket })).status).toBe(409);
});

test('receipts come and go with their expense', async () => {
  const params = await spend(admin);
  const files = [upload('nota.txt', 'R$ 40,10'), upload('cupom.txt', 'cupom')];
  const [note, coupon] = (await admin.call(expenses.attach, { params, files })).attachments;
  expect(String(await download(note.url))).toBe('R$ 40,10');
  const stranger = await server.signedIn('consultant');
  expect((await stranger.send(expenses.attach, { params, files })).status).toBe(403);
  await admin.call(expenses.detach, { params: { id: params.id, fileId: note.id } });
  expect((await admin.call(expenses.show, { params })).attachments).toMatchObject([{ name: 'cupom.txt' }]);
  await admin.call(expenses.remove, { params });
  for (const { url } of [note, coupon]) expect((await fetch(url)).status).toBe(404);
});

test('the global search finds only the expenses that one may see', async () => {
  const [owner, stranger] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  const { id } = await spend(owner, { description: 'Balsa para a ilha' });
  const input = { query: { search: 'balsa' } };
  expect((await owner.call(search.records, input)).data).toMatchObject([{ kind: 'expenses', id }]);
  expect((await stranger.call(search.records, input)).data).toEqual([]);
});

test('the list prints as a PDF, and the report is saved as report.csv', async () => {
  expect(String(await admin.exported(expenses.list, 'pdf'))).toMatch(/^%PDF/);
  const { body } = await admin.send(expenses.report, { query: { export: 'csv' }, body: { group: 'type' } });
  expect((await fetch(body.url)).headers.get('content-disposition')).toContain('report.csv');
});
