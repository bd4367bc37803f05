import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { HOUR } from '@shared/domain/time';
import { createClient, createProject, logHours } from '../../support/builders';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-10 12:00:00');
const admin = await server.signedIn('admin');

async function fresh(terms = {}) {
  const { id: client_id } = await createClient(admin);
  const worker = await server.signedIn('consultant');
  const contract = await createContract(admin, client_id, terms);
  const project = await createProject(admin, { client_id, contract_id: contract.id });
  return { client_id, worker, contract, project, ticket: await openTicket(worker, client_id) };
}

test("a contract's cycles and the hours behind them add up, for those who see nobody's activities too", async () => {
  const { worker, contract, project, ticket } = await fresh();
  const [params, finance] = [{ id: contract.id }, await server.signedIn('finance')];
  await logHours(worker, '2026-02-28 23:00:00', '2026-03-01 02:00:00', { project_id: project.id });
  await logTicketHours(admin, ticket.id, '2026-03-02 09:00:00', '2026-03-02 12:00:00');
  await logTicketHours(worker, ticket.id, '2026-03-03 09:00:00', '2026-03-03 12:00:00', { billable: false });
  await admin.call(contracts.update, { params, body: { hours_qty: 20, quota_from: '2026-02-10' } });

  expect((await finance.call(contracts.cycles, { params })).data).toEqual([
    { from: '2026-01-01', to: '2026-01-31', quota: 10 * HOUR, carried: 0, spent: 0 },
    { from: '2026-02-01', to: '2026-02-28', quota: 20 * HOUR, carried: 0, spent: HOUR },
    { from: '2026-03-01', to: '2026-03-31', quota: 20 * HOUR, carried: 0, spent: 5 * HOUR },
  ]);
  expect((await finance.call(contracts.hours, { params })).data).toEqual([
    { project: null, ticket: { id: ticket.id, name: ticket.title }, seconds: 3 * HOUR },
    { project: { id: project.id, name: project.name }, ticket: null, seconds: 2 * HOUR },
  ]);
  expect(await finance.call(contracts.hours, { params, query: { day: '2026-02-05' } })).toMatchObject({
    total: 1,
    data: [{ seconds: HOUR }],
  });

  const query = { contract_id: contract.id, timestamp_start: '2026-03-01 00:00:00' };
  expect(await admin.call(activities.list, { query })).toMatchObject({
    total: 2,
    totals: { time_total: 5 * HOUR },
  });
  expect(await worker.call(activities.list, { query })).toMatchObject({
    total: 1,
    totals: { time_total: 2 * HOUR },
  });
});

test('an unknown contract and an impossible day are refused', async () => {
  const { contract } = await fresh();
  const missing = { params: { id: 999_999 } };
  await expect(admin.call(contracts.cycles, missing)).rejects.toThrow(/404/);
  await expect(admin.call(contracts.hours, missing)).rejects.toThrow(/404/);
  await expect(
    admin.call(contracts.hours, { params: contract, query: { day: '2026-02-30' } }),
  ).rejects.toThrow(/400/);
});

test("an activity that outlasts its contract shows only that contract's part", async () => {
  const { worker, contract, ticket } = await fresh({ finish_date: '2026-03-04' });
  await logTicketHours(worker, ticket.id, '2026-03-04 23:00:00', '2026-03-05 02:00:00');
  expect(await worker.call(activities.list, { query: { contract_id: contract.id } })).toMatchObject({
    data: [{ time_total: HOUR, total: 3 * HOUR }],
    totals: { time_total: HOUR },
  });
});

test('a running timer is given the quota that it is charged to when it stops', async () => {
  const { client_id, worker, contract, project, ticket } = await fresh();
  const own = await createContract(admin, client_id, { hours_qty: 2 });
  const named = await openTicket(worker, client_id, { contract_id: own.id });
  const quota = async () => (await worker.call(activities.timer)).quota;
  expect(await quota()).toBeNull();

  await logTicketHours(worker, named.id, '2026-03-10 08:00:00', null);
  expect(await quota()).toMatchObject({ contract_id: own.id, quota: 2 * HOUR, spent: 0 });
  await logTicketHours(worker, ticket.id, '2026-03-10 09:00:00', null);
  expect(await quota()).toMatchObject({ contract_id: contract.id, spent: 0 });
  expect(await admin.call(contracts.show, { params: own })).toMatchObject({ hours_spent: 1 });
  const running = await logHours(worker, '2026-03-10 11:00:00', null, { project_id: project.id });
  expect(await quota()).toMatchObject({ contract_id: contract.id, spent: 2 * HOUR });
  await worker.call(activities.update, { params: running, body: { billable: false } });
  expect(await quota()).toBeNull();
});
