import { expect, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { activities } from '@shared/api/work/activities';
import { activityTypes } from '@shared/api/work/activity-types';
import { HOURS_GROUPS, hoursReports, type HoursGroup } from '@shared/api/work/hours-reports';
import { monthClosings } from '@shared/api/work/month-closings';
import { billingOffice } from '../../support/billing';
import { createClient, INTERNAL_WORK, logHours } from '../../support/builders';
import { H, officeForFile, work } from '../../support/hours-office';
import { openTicket } from '../../support/support-desk';
import type { TestUser } from '../../support/test-server';

const { server, admin, manager, consultant, bankRow, close } = await officeForFile();

const UNCLASSIFIED = { project_id: null, type_id: 0 };
const MARCH = { timestamp_start: '2026-03-01', timestamp_end: '2026-03-31' };

const change = (user: TestUser, params: { id: number }, body: object) =>
  user.send(activities.update, { params, body });
const submit = (user: TestUser, month: string) =>
  user.send(monthClosings.submit, { body: { month: `2026-${month}` } });
const refusal = (field: string, message: string) => ({ status: 400, body: [{ field, message }] });

test('only the type 0 leaves hours with no project, and it goes with no project', async () => {
  const user = await consultant();
  const create = (body: object) =>
    user.send(activities.create, { body: { description: 'Ligação', ...body } });
  expect((await create({})).status).toBe(400);
  expect(await create({ type_id: 1 })).toMatchObject(refusal('project_id', 'Projeto é requerido'));
  expect(await create({ project_id: 1, type_id: 0 })).toMatchObject(refusal('type_id', 'Tipo é requerido'));
  expect((await create({ type_id: -1 })).status).toBe(400);
  expect(await create({ type_id: 0 })).toMatchObject({
    status: 201,
    body: { project: null, ticket: null, client: null, type: { id: 0, name: 'A classificar' } },
  });
});

test('they can be corrected, classified either way, and left unclassified again', async () => {
  const user = await consultant();
  const stored = await work(user, '03-10', '09:00', '10:00', UNCLASSIFIED);
  // A program may send back the whole record that it read.
  expect((await change(user, stored, { ...stored, description: 'Outra' })).body).toMatchObject({
    ...UNCLASSIFIED,
    description: 'Outra',
  });
  expect(await change(user, stored, { project_id: 1 })).toMatchObject(refusal('type_id', 'Tipo é requerido'));
  expect((await change(user, stored, INTERNAL_WORK)).body).toMatchObject(INTERNAL_WORK);
  expect((await change(user, stored, { type_id: 0 })).status).toBe(400);
  expect((await change(user, stored, { project_id: null })).status).toBe(400);
  expect((await change(user, stored, UNCLASSIFIED)).body).toMatchObject(UNCLASSIFIED);

  const client = await createClient(admin);
  const ticket = await openTicket(admin, client.id);
  expect((await change(user, stored, { ticket_id: ticket.id })).body).toMatchObject({
    client_id: client.id,
    type: { name: 'Atendimento' },
  });
  expect((await change(user, stored, { ...UNCLASSIFIED, ticket_id: null })).body).toMatchObject({
    ...UNCLASSIFIED,
    client_id: null,
  });
});

test('their type is in no list, and cannot be read, changed or deleted', async () => {
  expect((await admin.call(activityTypes.list, { query: { search: 'classificar' } })).data).toEqual([]);
  for (const method of ['GET', 'PUT', 'DELETE'] as const) {
    const body = method === 'PUT' ? { name: 'Outro' } : undefined;
    expect((await admin.raw({ method, path: 'activities/type/0', body })).status).toBe(404);
  }
});

test('they are paid like any others, and are in every list, total, report and export', async () => {
  const [user, colleague] = [await consultant(), await consultant()];
  for (const [who, fields] of [[user, UNCLASSIFIED] as const, [colleague, {}] as const]) {
    await work(who, '03-10', '08:00', '12:00');
    await work(who, '03-10', '12:00', '19:30', { ...fields, description: 'Ligação' });
  }
  const pay = { time_total: 11.5 * H, time_over: 2 * H, time_extra: 1.5 * H };
  for (const who of [user, colleague]) expect(await bankRow(who, '03')).toMatchObject(pay);

  for (const sort of ['project:asc', 'type:asc', 'client:desc'])
    expect(await user.call(activities.list, { query: { sort } })).toMatchObject({ total: 2, totals: pay });
  expect(await user.call(activities.list, { query: { without: 'type' } })).toMatchObject({
    data: [{ description: 'Ligação' }],
    totals: { time_total: 7.5 * H },
  });
  const report = (group: HoursGroup) => user.call(hoursReports.consolidated, { body: { group, ...MARCH } });
  for (const group of Object.keys(HOURS_GROUPS) as HoursGroup[]) {
    const spent = (await report(group)).reduce((sum, { result }) => sum + result[0].time_spent, 0);
    expect([group, spent]).toEqual([group, 11.5 * H * 1000]);
  }
  expect((await report('type'))[0]?.filter).toEqual({ id: null, name: 'A classificar' });
  expect(String(await user.exported(activities.list, 'csv', { query: MARCH }))).toMatch(
    /A classificar.Ligação.*07:30:00/,
  );
});

test('they are shown to their owner, and hold up each month that they touch until classified', async () => {
  const user = await consultant();
  const pending = async () => (await user.call(activities.timer)).unclassified;
  expect(await pending()).toBeNull();
  const night = await work(user, '03-31', '23:00', '00:30', UNCLASSIFIED);
  const running = await logHours(user, '2026-12-15 11:00:00', null, UNCLASSIFIED);
  expect(await pending()).toEqual({ count: 2, seconds: 1.5 * H, first_id: night.id });
  expect((await manager.call(activities.timer)).unclassified).toBeNull();

  expect(await submit(user, '03')).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('O mês 03/2026 tem 1 atividade a classificar (01:00)') },
  });
  const statuses = [];
  for (const month of ['04', '05', '12']) statuses.push((await submit(user, month)).status);
  expect(statuses).toEqual([409, 200, 409]);
  const obstacle = 'Há horas a classificar, as primeiras em 31/03/2026.';
  for (const month of ['03', '05']) {
    expect(await close(user, month, { include_earlier: 1 })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(obstacle) },
    });
  }
  const april = await manager.call(monthClosings.list, { query: { user_id: user.id, month: '2026-04' } });
  expect(april.data).toMatchObject([{ obstacle, unclassified: { count: 1, seconds: H / 2 } }]);

  await change(user, night, INTERNAL_WORK);
  expect([(await submit(user, '03')).status, (await close(user, '03')).status]).toEqual([200, 200]);
  await change(user, running, INTERNAL_WORK);
  expect(await pending()).toBeNull();
});

test('they reach no contract or invoice, whoever bills is told, and the next invoice takes them', async () => {
  const { finance, contractClient } = await billingOffice(server, { starts_on: '2026-10' });
  const { log, draft, issue, lines, worker, project_id, cycleOn } = await contractClient();
  const month = (query: string) => finance.call(drafts.list, { query: { month: query } });
  await log('2026-10-05', 20);
  expect((await month('2026-10')).unclassified).toBeNull();
  const late = await log('2026-10-07', 2, UNCLASSIFIED);
  await log('2026-10-08', 1, { ...UNCLASSIFIED, billable: 0 });
  await log('2026-11-03', 4, UNCLASSIFIED);

  const warning = {
    code: 'unclassified_hours',
    message: expect.stringContaining('Há 1 atividade a classificar (02:00), fora de qualquer fatura'),
    users: [{ id: worker.id, name: expect.any(String) }],
  };
  expect((await month('2026-10')).unclassified).toEqual(warning);
  expect((await draft('2026-10')).warnings).toContainEqual(warning);
  expect(await cycleOn('2026-10-01')).toMatchObject({ hours_spent: 20 });
  expect(await issue('2026-10')).toMatchObject({ gross: 300_000 });

  await change(worker, late, { ...INTERNAL_WORK, project_id });
  expect((await month('2026-10')).unclassified).toBeNull();
  expect(await lines('2026-10')).toEqual([['overage', 2, 36_000]]);
});
