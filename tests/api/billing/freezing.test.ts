import { expect, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { contractPrices, hourlyRates } from '@shared/api/billing/prices';
import { billingTerms } from '@shared/api/billing/settings';
import { imports } from '@shared/api/imports/imports';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { expenses } from '@shared/api/work/expenses';
import { holidays } from '@shared/api/work/holidays';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { download } from '../../support/api-client';
import { billingOffice, H, refusedBy } from '../../support/billing';
import { createClient, logHours } from '../../support/builders';
import { importFile } from '../../support/imports';
import { serverForFile } from '../../support/test-server';

const { admin, finance, contractClient, hourlyClient, cancel } = await billingOffice(await serverForFile());

test('invoiced hours, those within the quota too, keep their times, person and work until it is cancelled', async () => {
  const { log, issue, worker, close } = await contractClient();
  const params = await log('2026-10-05', 2);
  const invoice = await issue('2026-10');
  await close('2026-10');
  await admin.call(monthClosings.reopen, {
    body: { month: '2026-10', user_id: worker.id, reason: 'Correção' },
  });
  const changes = [
    { timestamp_end: '2026-10-05 11:00:00' },
    { billable: false },
    { project_id: 1 },
    { user_id: admin.id },
  ];
  for (const body of changes)
    expect(await admin.send(activities.update, { params, body })).toMatchObject(refusedBy(invoice));
  expect(await worker.send(activities.remove, { params })).toMatchObject(refusedBy(invoice));
  expect(
    await worker.call(activities.update, { params, body: { description: 'Outro texto' } }),
  ).toMatchObject({ invoice_number: invoice.number });

  await cancel(invoice);
  expect(await worker.call(activities.update, { params, body: changes[0] })).toMatchObject({
    invoice_number: null,
    time_total: 3 * H,
  });
});

test('overtime is still recomputed on invoiced hours, and their charged time stays', async () => {
  const { log, issue, worker, cycleOn } = await contractClient({}, { off_hours_percent: 200 });
  const params = await log('2026-10-07', 2);
  const invoice = await issue('2026-10');
  await admin.call(holidays.create, { body: { day: '2026-10-07', name: 'Feriado municipal' } });
  await logHours(worker, '2026-10-08 09:00:00', '2026-10-08 10:00:00');
  const after = await worker.call(activities.show, { params });
  expect(after).toMatchObject({ invoice_number: invoice.number, time_extra: 2 * H });
  expect((await cycleOn('2026-10-01')).hours_spent).toBe(2);
  await cancel(invoice);
  expect((await cycleOn('2026-10-01')).hours_spent).toBe(4);
});

test('an import neither corrects invoiced hours nor is undone over them, and its other rows go in', async () => {
  const { issue, worker, project_id } = await contractClient();
  await admin.call(projects.update, { params: { id: project_id }, body: { name: 'Portal' } });
  const send = (...rows) =>
    importFile(admin, 'hours', ['Data;Entrada;Saída;Projeto;Descrição', ...rows].join('\n'), {
      default_user_id: worker.id,
    });
  const first = await send('15/10/2026;09:00;11:00;Portal;Telas');
  const invoice = await issue('2026-10');
  const second = await send('15/10/2026;09:00;12:00;Portal;Telas', '16/10/2026;09:00;10:00;Portal;Testes');
  expect(second).toMatchObject({ imported: 1, refused: 1 });
  const { url } = await admin.call(imports.refused, { params: second });
  expect(String(await download(url))).toContain(`fatura nº ${invoice.number}`);
  expect(await admin.send(imports.undo, { params: first })).toMatchObject(refusedBy(invoice));
});

test('invoiced hours and expenses stay with their client when their project moves', async () => {
  const { client_id, project_id, log, spend, issue, worker, cycleOn } = await contractClient();
  await finance.call(billingTerms.update, { params: { id: client_id }, body: { passes_expenses: true } });
  const [billed, later, expense] = [
    await log('2026-10-05', 2),
    await log('2026-11-05', 1),
    await spend('2026-10-05', 50),
  ];
  await issue('2026-10');
  const other = await createClient(admin);
  await admin.call(projects.update, { params: { id: project_id }, body: { client_id: other.id } });
  expect((await worker.call(activities.show, { params: billed })).client_id).toBe(client_id);
  expect((await worker.call(activities.show, { params: later })).client_id).toBe(other.id);
  expect((await worker.call(expenses.show, { params: expense })).client.id).toBe(client_id);
  expect((await cycleOn('2026-10-01')).hours_spent).toBe(2);
});

test('an invoice freezes its expenses and typed lines, and cancelling returns them to the draft', async () => {
  const { client_id, spend, type, issue, worker, lines } = await hourlyClient();
  await finance.call(billingTerms.update, { params: { id: client_id }, body: { passes_expenses: true } });
  const [params, line] = [await spend('2026-10-05', 50), await type('2026-10', 1000)];
  const invoice = await issue('2026-10');
  expect((await finance.call(invoices.expenses, { params: invoice })).data).toMatchObject([
    { id: params.id, amount: 5000 },
  ]);
  for (const refused of [
    await worker.send(expenses.update, { params, body: { amount: 60 } }),
    await worker.send(expenses.remove, { params }),
    await finance.send(drafts.passOn, { params, body: { pass_on: false } }),
    await finance.send(drafts.updateLine, { params: line, body: { amount: 1 } }),
    await finance.send(drafts.removeLine, { params: line }),
  ])
    expect(refused).toMatchObject(refusedBy(invoice));
  expect(await lines('2026-11')).toEqual([]);
  await cancel(invoice);
  await worker.call(expenses.update, { params, body: { amount: 60 } });
  expect(await lines('2026-11')).toEqual([
    ['expense', null, 6000],
    ['other', null, 1000],
  ]);
});

test("a cancelled invoice's hours stay frozen while a later one depends on them", async () => {
  const { log, issue, worker } = await contractClient({}, { carry_cycles: 1 });
  const params = await log('2026-10-05', 12);
  const [october, november] = [await issue('2026-10'), await issue('2026-11')];
  const late = await log('2026-10-06', 1);
  await cancel(october);
  expect(await worker.send(activities.remove, { params })).toMatchObject(refusedBy(november));
  await cancel(await issue('2026-10'));
  await worker.call(activities.remove, { params: late });
  expect(await worker.send(activities.remove, { params })).toMatchObject(refusedBy(november));
  await cancel(november);
  await worker.call(activities.remove, { params });
});

test('a price or rate that an invoice used cannot change, and later ones can', async () => {
  const { contract, price, issue } = await contractClient();
  const used = await price();
  const invoice = await issue('2026-10');
  const params = { id: contract.id, priceId: used.id };
  for (const refused of [
    await finance.send(contractPrices.create, {
      params,
      body: { starts_on: '2026-10-20', fee: 1, overage_rate: 1 },
    }),
    await finance.send(contractPrices.update, { params, body: { starts_on: '2026-12-01' } }),
    await finance.send(contractPrices.remove, { params }),
  ])
    expect(refused).toMatchObject(refusedBy(invoice));
  await price({ starts_on: '2026-11-20' });
  expect((await finance.call(contractPrices.list, { params })).data).toMatchObject([
    { invoiced: true },
    { invoiced: false, cycle_from: '2026-11-01' },
  ]);

  const hourly = await hourlyClient();
  const body = { starts_on: '2026-10-01', hourly_rate: 10_000, client_id: hourly.client_id };
  const rate = await finance.call(hourlyRates.create, { body });
  await hourly.log('2026-10-05', 1);
  const billed = await hourly.issue('2026-10');
  expect(await finance.send(hourlyRates.create, { body: { ...body, hourly_rate: 1 } })).toMatchObject(
    refusedBy(billed),
  );
  expect(await finance.send(hourlyRates.remove, { params: rate })).toMatchObject(refusedBy(billed));
  await cancel(billed);
  await finance.call(hourlyRates.remove, { params: rate });
});

test('an invoiced cycle that has ended is settled, and one under way keeps its start', async () => {
  const { contract: params, issue } = await contractClient();
  const invoice = await issue('2026-10');
  expect((await admin.call(contracts.history, { params })).settled_through).toBe('2026-10-31');
  expect(
    await admin.send(contracts.update, { params, body: { hours_qty: 5, quota_from: '2026-10-01' } }),
  ).toMatchObject(refusedBy(invoice));
  expect(await admin.send(contracts.remove, { params })).toMatchObject(refusedBy(invoice));

  const current = await contractClient({ start_date: '2026-12-01', finish_date: '2026-12-30' });
  const short = await current.issue('2026-12');
  for (const body of [{ start_date: '2026-12-02' }, { period: 'T' }])
    expect(await admin.send(contracts.update, { params: current.contract, body })).toMatchObject(
      refusedBy(short),
    );
  await admin.call(contracts.update, {
    params: current.contract,
    body: { hours_qty: 30, finish_date: '2026-12-31' },
  });
  expect(await current.lines('2026-12')).toEqual([['fee', null, 300_000 - short.gross]]);
});
