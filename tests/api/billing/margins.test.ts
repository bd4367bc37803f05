import { expect, test } from 'vitest';
import { hourlyCosts } from '@shared/api/billing/costs';
import { drafts } from '@shared/api/billing/drafts';
import { margins } from '@shared/api/billing/margins';
import { hourlyRates } from '@shared/api/billing/prices';
import { billingTerms } from '@shared/api/billing/settings';
import { billingOffice, H } from '../../support/billing';
import { logHours } from '../../support/builders';
import { serverForFile, startTestServer } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, contractClient, hourlyClient, cancel } = await billingOffice(server);

const cost = ({ id }: { id: number }, hourly_cost: number, starts_on = '2026-01-01') =>
  admin.call(hourlyCosts.create, { body: { user_id: id, hourly_cost, starts_on } });
const report = (from: string, to: string, more: object, viewer = admin) =>
  viewer.call(margins.report, { query: { from, to, ...more } });

test("a contract's revenue is shared by charged time, and each hour costs what it did on its day", async () => {
  const { client_id, project_id, worker, log, spend, issue } = await contractClient(
    {},
    { off_hours_percent: 200 },
  );
  const owl = await server.signedIn('consultant');
  await cost(worker, 5000);
  await cost(worker, 6000, '2026-11-10');
  await cost(owl, 10_000);
  await log('2026-11-09 09:00:00', 2);
  await log('2026-11-10 09:00:00', 2);
  await log('2026-11-11 09:00:00', 1, { billable: 0 });
  await logHours(owl, '2026-11-10 20:00:00', '2026-11-10 21:00:00', { project_id });
  await spend('2026-11-10', 40);

  const november = () => report('2026-11', '2026-11', { client_id, group: 'user' });
  expect(await november()).toMatchObject({
    data: [
      { id: worker.id, revenue: 200_000, hourly_price: 40_000, costs: { labor: 28_000, margin: 168_000 } },
      { id: owl.id, revenue: 100_000, seconds: H, costs: { labor: 10_000, margin: 90_000 } },
    ],
    totals: {
      billed: 0,
      unbilled: 300_000,
      billable_percent: 83.3,
      costs: { expenses: 4000, margin_percent: 86 },
    },
  });
  const invoice = await issue('2026-11');
  expect((await november()).totals).toMatchObject({ billed: 300_000, unbilled: 0 });
  const query = { from: '2026-11', to: '2026-11', client_id, user_id: owl.id };
  expect((await admin.call(margins.sources, { query })).data).toMatchObject([
    { kind: 'fee', invoice: { number: invoice.number }, amount: 300_000, share: 100_000 },
  ]);
  await cancel(invoice);
  expect((await november()).totals).toMatchObject({ billed: 0, unbilled: 300_000 });
  expect((await report('2026-10', '2026-10', { client_id, group: 'user' })).data).toMatchObject([
    { id: 0, name: 'Sem pessoa', revenue: 300_000, hourly_price: null },
  ]);
});

test("a long cycle's fee is spread over its months, and its overage stays in the month of the hours", async () => {
  const { client_id, log, issue } = await contractClient({ period: 'T', hours_qty: 2 });
  await log('2026-10-06', 3);
  await log('2026-11-10', 2);
  const byMonth = async () => {
    const replies = await Promise.all(
      ['2026-10', '2026-11', '2026-12'].map((month) => report(month, month, { client_id })),
    );
    return replies.map(({ totals }) => totals.revenue);
  };
  expect(await byMonth()).toEqual([118_000, 136_000, 100_000]);
  expect((await report('2026-11', '2026-12', { client_id })).totals.revenue).toBe(236_000);
  await issue('2026-10');
  expect(await byMonth()).toEqual([118_000, 136_000, 100_000]);
});

test('a cycle that began before the first billed month still pays for its months here, and no earlier month counts', async () => {
  const term = { period: 'A', start_date: '2026-01-01', finish_date: '2026-12-31' };
  const { client_id, log } = await contractClient(term, { fee: 1_200_000 });
  await log('2026-09-15', 1);
  expect(await report('2026-01', '2026-11', { client_id })).toMatchObject({
    first_month: '2026-10',
    totals: { billed: 200_000, unbilled: 0, seconds: 0 },
  });
});

test('a missing cost or price is said, and never taken for zero', async () => {
  const { client_id, worker, log } = await hourlyClient();
  await log('2026-11-03', 2);
  await log('2026-11-17', 1);
  await cost(worker, 0, '2026-11-10');
  const query = { from: '2026-11', to: '2026-11', client_id };
  expect((await admin.call(margins.report, { query })).totals).toMatchObject({
    revenue: 0,
    unpriced_seconds: 3 * H,
    costs: { labor: null, margin: null, uncosted_seconds: 2 * H },
  });
  const missing = async () =>
    (await admin.call(hourlyCosts.missing)).data.filter(({ user }) => user.id === worker.id);
  expect(await missing()).toMatchObject([{ since: '2026-11-03' }]);
  expect(String(await admin.exported(margins.report, 'csv', { query }))).toMatch(
    /Total;.*;;02:00:00;0,00;;;01\/11\/2026;30\/11\/2026/,
  );

  await cost(worker, 1000);
  expect(await missing()).toEqual([]);
  expect((await admin.call(margins.report, { query })).totals.costs).toMatchObject({
    labor: 2000,
    margin: -2000,
  });

  const unpriced = await contractClient({}, null);
  await unpriced.log('2026-11-03', 4);
  expect(
    (await report('2026-11', '2026-11', { client_id: unpriced.client_id })).totals.unpriced_seconds,
  ).toBe(4 * H);
});

test('a milestone counts in its project, and an expense passed on adds nothing to the margin or the hourly price', async () => {
  const { client_id, project_id, worker, log, spend, type } = await hourlyClient();
  await finance.call(hourlyRates.create, { body: { starts_on: '2026-01-01', hourly_rate: 0, client_id } });
  await finance.call(billingTerms.update, { params: { id: client_id }, body: { passes_expenses: 1 } });
  await cost(worker, 5000);
  await log('2026-11-03', 4);
  await spend('2026-11-03', 70);
  const body = { client_id, project_id, month: '2026-11', description: 'Marco', amount: 80_000 };
  const milestone = await finance.call(drafts.addLine, { body });
  await type('2026-11', -1000);
  expect((await report('2026-11', '2026-11', { client_id, group: 'project' })).data).toMatchObject([
    { id: project_id, revenue: 87_000, hourly_price: 20_000, costs: { margin: 60_000 } },
    { name: 'Sem projeto', revenue: -1000 },
  ]);
  const fault = { project_id: 'Escolha um projeto deste cliente' };
  expect(await finance.faults(drafts.addLine, { body: { ...body, project_id: 1 } })).toEqual(fault);
  expect(await finance.faults(drafts.updateLine, { params: milestone, body: { project_id: 1 } })).toEqual(
    fault,
  );
});

test("billing alone shows revenue and the clients' hours, with no cost and no internal hour", async () => {
  const { worker, log } = await contractClient();
  await log('2026-11-03', 2);
  await log('2026-11-04', 1, { project_id: 1 });
  const totalsFor = async (viewer) =>
    (await report('2026-11', '2026-11', { user_id: worker.id }, viewer)).totals;
  expect(await totalsFor(finance)).toMatchObject({
    revenue: 300_000,
    seconds: 2 * H,
    billable_percent: null,
    costs: null,
  });
  expect(await totalsFor(admin)).toMatchObject({ revenue: 300_000, seconds: 3 * H, billable_percent: 66.7 });
});

test('recurring revenue is a month of each fee in force, without one-off contracts', async () => {
  const before = (await finance.call(margins.recurring)).monthly;
  const quarterly = await contractClient({ period: 'T' });
  const unpriced = await contractClient({}, null);
  await contractClient({ period: 'C' });
  await contractClient({ finish_date: '2026-11-30' });
  const { data, monthly } = await finance.call(margins.recurring);
  expect(monthly - before).toBe(100_000);
  expect(data.filter(({ id }) => id >= quarterly.contract.id)).toMatchObject([
    { id: quarterly.contract.id, fee: 300_000, monthly: 100_000 },
    { id: unpriced.contract.id, monthly: null },
  ]);
});

test('a cost is corrected or removed, and bad input names its cause', async () => {
  const person = await server.signedIn('consultant', { name: 'Rita' });
  const [first, second] = [await cost(person, 5000), await cost(person, 6000, '2026-06-01')];
  const taken = {
    starts_on: 'Rita já tem um custo a partir de 01/01/2026. Corrija-o, ou escolha outro dia.',
  };
  expect(await admin.faults(hourlyCosts.create, { body: first })).toEqual(taken);
  expect(
    await admin.faults(hourlyCosts.update, { params: second, body: { starts_on: '2026-01-01' } }),
  ).toEqual(taken);
  expect(Object.keys(await admin.faults(hourlyCosts.create, { body: { hourly_cost: -1 } }))).toHaveLength(3);
  await admin.call(hourlyCosts.update, { params: second, body: { hourly_cost: 6500 } });
  await admin.call(hourlyCosts.remove, { params: first });
  expect((await admin.call(hourlyCosts.list, { query: { user_id: person.id } })).data).toMatchObject([
    { user: { name: 'Rita' }, starts_on: '2026-06-01', hourly_cost: 6500 },
  ]);
  expect(
    await admin.faults(margins.report, { query: { from: '2026-12', to: '2026-11', group: 'client' } }),
  ).toEqual({
    to: 'Escolha um período de 1 a 60 meses',
  });
});

test('before billing is set up, the report is empty and says why', async ({ onTestFinished }) => {
  const fresh = await startTestServer();
  onTestFinished(fresh.stop);
  expect(await report('2026-11', '2026-11', {}, await fresh.signedIn('admin'))).toMatchObject({
    first_month: null,
    data: [],
  });
});
