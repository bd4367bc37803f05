import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { tickets } from '@shared/api/support/tickets';
import { createClient, createProject, logHours } from '../../support/builders';
import { licenseFields } from '../../support/licenses';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');

/** A new client, and a consultant with no hours yet. */
const fresh = async () => ({
  clientId: (await createClient(admin)).id,
  worker: await server.signedIn('consultant'),
});

async function inMonth(client_id: number, month: string, field = 'hours_spent') {
  const { data } = await admin.call(contracts.list, {
    query: { client_id, start_date: `${month}-01 00:00:00`, sort: 'id:asc' },
  });
  return data.map((contract) => contract[field]);
}

test("a project's hours count in the cycle that they fall in, unless they are not billable", async () => {
  const { clientId, worker } = await fresh();
  const contract = await createContract(admin, clientId);
  const { id: project_id } = await createProject(admin, { client_id: clientId });
  await logHours(worker, '2026-10-05 09:00:00', '2026-10-05 14:30:00', { project_id });
  const overnight = await logHours(worker, '2026-10-31 23:30:00', '2026-11-01 00:30:00', { project_id });
  expect(await inMonth(clientId, '2026-10')).toEqual([0]);

  await admin.call(projects.update, { params: { id: project_id }, body: { contract_id: contract.id } });
  expect(await inMonth(clientId, '2026-10')).toEqual([6]);
  expect(await inMonth(clientId, '2026-11')).toEqual([0.5]);
  expect(await admin.call(contracts.show, { params: contract })).toMatchObject({
    hours_spent: 0,
    cycle: { from: '2026-12-01', to: '2026-12-31', quota: 36_000 },
  });

  await worker.call(activities.update, { params: overnight, body: { billable: false } });
  expect(await inMonth(clientId, '2026-10')).toEqual([5.5]);
  expect(await inMonth(clientId, '2026-11')).toEqual([0]);
});

test("a ticket's hours go to its contract, else its product's, else the first without a product", async () => {
  const { clientId, worker } = await fresh();
  const { product_id } = await licenseFields(admin);
  const params = await openTicket(worker, clientId);
  await logTicketHours(worker, params.id, '2026-03-10 09:00:00', '2026-03-10 11:00:00');
  await createContract(admin, clientId, { product_id, start_date: '2025-01-01' });
  expect(await inMonth(clientId, '2026-03')).toEqual([2]);

  const later = await createContract(admin, clientId, { start_date: '2026-02-01' });
  const earlier = await createContract(admin, clientId);
  expect(await inMonth(clientId, '2026-03')).toEqual([0, 0, 2]);
  await worker.call(tickets.update, { params, body: { product_id } });
  expect(await inMonth(clientId, '2026-03')).toEqual([2, 0, 0]);
  await worker.call(tickets.update, { params, body: { product_id: null, contract_id: later.id } });
  expect(await inMonth(clientId, '2026-03')).toEqual([0, 2, 0]);

  await admin.call(contracts.update, { params: later, body: { start_date: '2026-03-11' } });
  expect(await inMonth(clientId, '2026-03')).toEqual([0, 0, 2]);
  await admin.call(contracts.remove, { params: earlier });
  expect(await inMonth(clientId, '2026-03')).toEqual([2, 0]);
  expect((await admin.send(contracts.remove, { params: later })).status).toBe(409);
});

test('the hours of a closed month keep their client and contract', async () => {
  const { clientId, worker } = await fresh();
  const contract = await createContract(admin, clientId);
  const ticket = await openTicket(worker, clientId);
  await logTicketHours(worker, ticket.id, '2026-03-10 09:00:00', '2026-03-10 11:00:00');
  await logTicketHours(worker, ticket.id, '2026-04-10 09:00:00', '2026-04-10 10:00:00');
  await admin.call(monthClosings.close, { body: { month: '2026-03', user_ids: [worker.id] } });

  const other = await createClient(admin);
  await createContract(admin, other.id);
  await worker.call(tickets.update, { params: ticket, body: { client_id: other.id } });
  expect([await inMonth(clientId, '2026-03'), await inMonth(clientId, '2026-04')]).toEqual([[2], [0]]);
  expect([await inMonth(other.id, '2026-03'), await inMonth(other.id, '2026-04')]).toEqual([[0], [1]]);

  expect((await admin.send(contracts.remove, { params: contract })).status).toBe(409);
  expect(
    await admin.faults(contracts.update, { params: contract, body: { start_date: '2026-04-01' } }),
  ).toEqual({
    start_date: expect.stringContaining('mês fechado'),
  });
});

test('a change of quota leaves the earlier cycles and the later changes alone', async () => {
  const { clientId } = await fresh();
  const params = await createContract(admin, clientId);
  const quotas = async () =>
    (
      await Promise.all(['01', '06', '12'].map((month) => inMonth(clientId, `2026-${month}`, 'hours_qty')))
    ).flat();
  await admin.call(contracts.update, { params, body: { hours_qty: 12.5 } });
  expect(await quotas()).toEqual([10, 10, 12.5]);
  await admin.call(contracts.update, { params, body: { hours_qty: 20, quota_from: '2026-06-20' } });
  expect(await quotas()).toEqual([10, 20, 12.5]);
  await admin.call(contracts.update, { params, body: { hours_qty: 5, quota_from: '2026-01-01' } });
  expect(await quotas()).toEqual([5, 20, 12.5]);
});

test("a consultant reads one client's contracts in force", async () => {
  const { clientId, worker } = await fresh();
  const { id } = await createContract(admin, clientId);
  await createContract(admin, clientId, { finish_date: '2026-11-30' });
  await createContract(admin, clientId, { start_date: '2027-01-01', finish_date: '2027-12-31' });
  const query = { client_id: clientId, start_date: '2026-12-01 00:00:00', end_date: '2026-12-31 23:59:59' };
  expect((await worker.call(contracts.list, { query })).data).toMatchObject([{ id }]);
  expect((await worker.call(contracts.types)).data[0]).toMatchObject({ name: 'Suporte' });
});

test('bad input is refused by field', async () => {
  const { clientId } = await fresh();
  expect(await admin.faults(contracts.create, { body: {} })).toEqual({
    client_id: 'Cliente é requerido',
    type_id: 'Tipo é requerido',
    start_date: 'Data de Início é requerido',
    finish_date: 'Data de Fim é requerido',
    hours_qty: 'Quantidade de Horas é requerido',
    period: 'Periodicidade é requerido',
  });
  const params = await createContract(admin, clientId);
  for (const body of [
    { finish_date: '2025-12-31' },
    { hours_qty: 'muitas' },
    { hours_qty: -1 },
    { type_id: 999 },
  ]) {
    expect(Object.keys(await admin.faults(contracts.update, { params, body }))).toEqual(Object.keys(body));
  }
  const project = await createProject(admin);
  expect(await admin.faults(projects.update, { params: project, body: { contract_id: params.id } })).toEqual({
    contract_id: 'Este contrato é de outro cliente',
  });
});
