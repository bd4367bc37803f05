import { expect, test } from 'vitest';
import { hourlyRates } from '@shared/api/billing/prices';
import { audit } from '@shared/api/platform/audit';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { HOUR } from '@shared/domain/time';
import { billingOffice, TODAY } from '../../support/billing';
import { createProject, logHours } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const manager = await server.signedIn('manager');
const planner = await server.signedIn(['projects.index', 'projects.update', 'audit.index']);
server.setClock(TODAY);

/** Answers the budget that the timer is given. */
async function startTimer(person, work: object) {
  await person.call(activities.create, {
    body: { ...work, type_id: 1, description: 'Agora', timestamp_start: '2026-12-29 11:00:00' },
  });
  return (await person.call(activities.timer)).budget;
}

test('a budget is in hours or in money, and one replaces the other', async () => {
  const params = await createProject(manager, { budget_seconds: 40 * HOUR });
  expect(params).toMatchObject({ budget_seconds: 40 * HOUR, budget_amount: null });
  const change = (body: object) => manager.call(projects.update, { params, body });
  expect(await change({ budget_amount: 900_000 })).toMatchObject({
    budget_seconds: null,
    budget_amount: 900_000,
  });
  expect(await change({ name: 'Outro nome' })).toMatchObject({ budget_amount: 900_000 });
  expect(await change({ budget_amount: null })).toMatchObject({ budget_seconds: null, budget_amount: null });

  const faultsOf = (body: object) => manager.faults(projects.update, { params, body });
  expect(await faultsOf({ budget_seconds: HOUR, budget_amount: 100 })).toEqual({
    budget_amount: 'Informe o orçamento em horas ou em reais, e não nos dois',
  });
  expect(Object.keys(await faultsOf({ budget_seconds: 0, budget_amount: 0 }))).toEqual([
    'budget_seconds',
    'budget_amount',
  ]);
});

test('a budget in money is neither shown to, nor changed by, someone who may not see prices', async () => {
  const params = await createProject(manager, { budget_amount: 7_654_321 });
  const seen = [
    await planner.call(projects.show, { params }),
    await planner.call(projects.list),
    await planner.call(projects.update, { params, body: { budget_seconds: null, budget_amount: null } }),
    await planner.call(audit.list),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/7654321|76\.543/);
  for (const body of [{ budget_amount: 100 }, { budget_seconds: HOUR }])
    expect(Object.values(await planner.faults(projects.update, { params, body }))).toEqual([
      'Só quem vê preços pode definir ou trocar um orçamento em reais',
    ]);
  expect(await manager.call(projects.show, { params })).toMatchObject({ budget_amount: 7_654_321 });
});

test('a budget in hours counts all hours, and the list gives the active projects whenever they were created', async () => {
  const worker = await server.signedIn('consultant');
  const params = await createProject(manager, { budget_seconds: 10 * HOUR });
  const project_id = params.id;
  await logHours(worker, '2026-11-03 09:00:00', '2026-11-03 13:00:00', { project_id });
  await logHours(manager, '2026-11-03 09:00:00', '2026-11-03 11:00:00', { project_id, billable: 0 });
  const use = { seconds: 6 * HOUR, percent: 60, amount: null, unpriced_seconds: 0 };
  expect((await manager.call(projects.show, { params })).use).toEqual(use);
  expect(await startTimer(worker, { project_id })).toMatchObject({
    unit: 'hours',
    quota: 10 * HOUR,
    spent: 6 * HOUR,
  });

  const query = { active: 1, budgeted: 1, with_use: 1, end_date: '2000-01-01' };
  const listed = async () =>
    (await manager.call(projects.list, { query })).data.find(({ id }) => id === project_id);
  expect(await listed()).toMatchObject({ use });
  expect(String(await manager.exported(projects.list, 'csv', { query }))).toContain(';06:00:00;10:00:00;;60');
  await manager.call(projects.changeStatus, { params, body: { status_id: 5, comment: 'Entregue' } });
  expect(await listed()).toBeUndefined();
});

test('a budget in money counts billable hours as they are invoiced, and gives a timer only time', async () => {
  const { finance, hourlyClient } = await billingOffice(server);
  const { project_id, worker, log, issue } = await hourlyClient();
  const params = { id: project_id };
  await manager.call(projects.update, { params, body: { budget_amount: 100_000 } });
  const rate = (starts_on: string, hourly_rate: number) =>
    finance.call(hourlyRates.create, { body: { starts_on, hourly_rate, project_id } });
  const useFor = async (viewer = manager) => (await viewer.call(projects.show, { params })).use;
  await log('2026-11-03', 3);
  await log('2026-11-04', 1, { billable: 0 });
  expect(await useFor()).toEqual({ seconds: 4 * HOUR, percent: 0, amount: 0, unpriced_seconds: 3 * HOUR });

  await rate('2026-01-01', 10_000);
  const { gross } = await issue('2026-11');
  await rate('2026-11-01', 20_000);
  await log('2026-12-01', 2);
  expect(await useFor()).toMatchObject({ percent: 70, amount: gross + 40_000, unpriced_seconds: 0 });
  expect(await useFor(planner)).toMatchObject({ percent: 70, amount: null });
  expect(await startTimer(worker, { project_id })).toMatchObject({
    unit: 'money',
    quota: 5 * HOUR,
    spent: 3.5 * HOUR,
  });
  expect(await startTimer(await server.signedIn('consultant'), { project_id, billable: 0 })).toBeNull();
});
