import { expect, test } from 'vitest';
import { drafts, DRAFT_BLOCKED } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { hourlyRates } from '@shared/api/billing/prices';
import { billingTerms } from '@shared/api/billing/settings';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { reimbursements } from '@shared/api/finance/reimbursements';
import { projects } from '@shared/api/work/projects';
import { billingOffice, H } from '../../support/billing';
import { logHours } from '../../support/builders';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const { server, admin, finance, contractClient, hourlyClient } = await billingOffice(await serverForFile());

const rate = (hourly_rate: number, more = {}) =>
  finance.call(hourlyRates.create, { body: { starts_on: '2026-01-01', hourly_rate, ...more } });
const hoursOf = (clientId: number, month: string, key?: string) =>
  finance.call(drafts.hours, { params: { clientId }, query: { month, key } });

test('a cycle with no prices and hours with no rate block the draft, and say what is missing', async () => {
  const priced = await contractClient({}, null);
  expect((await priced.draft('2026-11')).blockers).toMatchObject([
    { code: 'no_prices', contract_id: priced.contract.id, starts_on: '2026-10-01' },
  ]);
  expect(await finance.send(invoices.create, { body: await priced.request('2026-11') })).toMatchObject({
    status: 409,
    body: { code: DRAFT_BLOCKED },
  });

  const { client_id, project_id, log, draft } = await hourlyClient();
  await log('2026-10-05', 2);
  await log('2026-10-06', 3, { billable: false });
  const { data } = await finance.call(drafts.list, { query: { month: '2026-10' } });
  expect(data.map((each) => each.client_id)).toEqual([priced.client_id, client_id]);
  expect(data[1].blockers).toMatchObject([
    { code: 'no_rate', project: { id: project_id }, seconds: 2 * H, starts_on: '2026-10-05' },
  ]);
  await rate(0, { project_id });
  expect(await draft('2026-10')).toMatchObject({
    blockers: [],
    lines: [{ kind: 'hours', seconds: 2 * H, rate: 0, amount: 0 }],
  });
});

test('the most specific rate that has begun wins, and each line opens its hours', async () => {
  const { client_id, project_id, log, worker, draft, issue } = await hourlyClient();
  const colleague = await server.signedIn('consultant');
  await rate(10_000);
  await rate(12_000, { client_id, starts_on: '2026-10-06' });
  await rate(15_000, { project_id, starts_on: '2026-10-07' });
  await rate(20_000, { project_id, user_id: worker.id, starts_on: '2026-10-08' });
  for (const day of ['05', '06', '07', '08']) await log(`2026-10-${day}`, 1);
  await logHours(colleague, '2026-10-08 09:00:00', '2026-10-08 09:00:01', { project_id });
  await logTicketHours(
    worker,
    (await openTicket(worker, client_id)).id,
    '2026-10-09 09:00:00',
    '2026-10-09 09:30:00',
  );
  const { lines } = await draft('2026-10');
  expect(lines.map((line) => [line.rate, line.seconds, line.amount])).toEqual([
    [10_000, H, 10_000],
    [12_000, H, 12_000],
    [15_000, H + 1, 15_004],
    [20_000, H, 20_000],
    [12_000, H / 2, 6000],
  ]);
  for (const line of lines)
    expect((await hoursOf(client_id, '2026-10', line.hours_key)).totals.charged).toBe(line.seconds);
  const params = await issue('2026-10');
  await rate(1, { project_id, user_id: colleague.id });
  for (const { hours_key: key, seconds } of params.lines)
    expect((await finance.call(invoices.hours, { params, query: { key } })).totals.charged).toBe(seconds);
  expect(
    await finance.faults(hourlyRates.create, {
      body: { starts_on: '2026-01-01', hourly_rate: 1, user_id: worker.id },
    }),
  ).toHaveProperty('project_id');
});

test("a balance opens all its cycle's hours, and an invoice's only those that it counted", async () => {
  const { client_id, log, issue, draft } = await contractClient(
    { period: 'T', hours_qty: 2 },
    { step_minutes: 60 },
  );
  await log('2026-10-05', 2.5);
  const params = await issue('2026-10');
  await log('2026-10-06', 1);
  const [{ hours_key: key, spent }] = (await draft('2026-11')).balances;
  expect(await hoursOf(client_id, '2026-11', key)).toMatchObject({
    totals: { seconds: 3.5 * H, charged: spent },
    data: [{ invoice: { id: params.id } }, { invoice: null }],
  });
  await issue('2026-11');
  expect((await finance.call(invoices.hours, { params, query: { key } })).totals.charged).toBe(3 * H);
});

test("hours outside their contract's term wait for a contract, even in a closed month, or to be confirmed as hourly", async () => {
  const { client_id, project_id, log, close, draft, worker } = await contractClient({
    finish_date: '2026-10-31',
  });
  await log('2026-11-05', 2);
  await log('2026-12-05', 3);
  await close('2026-11');
  const renewal = await createContract(admin, client_id, {
    start_date: '2026-11-01',
    finish_date: '2026-11-30',
  });
  const outside = async () => (await draft('2026-12')).blockers.filter(({ code }) => code === 'outside_term');
  expect(await outside()).toMatchObject([{ seconds: 5 * H, contracts: [{ id: renewal.id }] }]);

  const place = (more) => ({
    params: { clientId: client_id },
    body: { month: '2026-12', project_id, ...more },
  });
  expect((await finance.send(drafts.placeHours, place({ confirmed: { seconds: H } }))).status).toBe(409);
  expect(await finance.faults(drafts.placeHours, place({ contract_id: 999 }))).toHaveProperty('contract_id');
  await finance.call(drafts.placeHours, place({ contract_id: renewal.id }));
  expect(await outside()).toMatchObject([{ seconds: 3 * H, contracts: [] }]);
  await finance.call(drafts.placeHours, place({}));
  // Slicing the day anew keeps the choice.
  await logHours(worker, '2026-12-05 14:00:00', '2026-12-05 15:00:00');
  const after = await draft('2026-12');
  expect(await outside()).toEqual([]);
  expect(after.balances).toContainEqual(expect.objectContaining({ contract_id: renewal.id, spent: 2 * H }));
  expect(after.lines).toContainEqual(expect.objectContaining({ kind: 'hours', seconds: 3 * H }));
});

test('naming the renewal in the project gives it the unbilled hours of a closed month', async () => {
  const { client_id, project_id, log, close, issue, draft } = await contractClient({
    finish_date: '2026-10-31',
  });
  await log('2026-10-05', 1);
  await log('2026-11-05', 2);
  await issue('2026-10');
  await close('2026-10');
  await close('2026-11');
  const renewal = await createContract(admin, client_id, { start_date: '2026-11-01' });
  await admin.call(projects.update, { params: { id: project_id }, body: { contract_id: renewal.id } });
  expect(await draft('2026-11')).toMatchObject({
    blockers: [{ code: 'no_prices' }],
    balances: [{ spent: 2 * H }],
  });
});

test('a draft says who has not closed the month and whose timer runs, without blocking', async () => {
  const { client_id, project_id, log, worker, close, draft } = await contractClient();
  await log('2026-10-05', 1);
  await logHours(worker, '2026-12-29 09:00:00', null, { project_id });
  const users = [{ id: worker.id }];
  expect(await draft('2026-12')).toMatchObject({
    blockers: [],
    warnings: [{ code: 'month_open', users }, { code: 'timer_running', users }, { code: 'no_recipients' }],
  });
  await close('2026-10');
  await finance.call(billingTerms.update, {
    params: { id: client_id },
    body: { recipients: ['contas@cliente.example'] },
  });
  expect((await draft('2026-10')).warnings).toEqual([]);
});

test("expenses follow the client's terms unless they say otherwise, and a returned one waits", async () => {
  const { client_id, spend, lines, draft } = await hourlyClient();
  const [lunch, taxi, hotel] = [
    await spend('2026-10-05', 10),
    await spend('2026-10-06', 20),
    await spend('2026-10-07', 30),
  ];
  await spend('2026-09-30', 40);
  expect(await lines('2026-10')).toEqual([]);
  await finance.call(drafts.passOn, { params: lunch, body: { pass_on: true } });
  expect(await lines('2026-10')).toEqual([['expense', null, 1000]]);
  await finance.call(billingTerms.update, { params: { id: client_id }, body: { passes_expenses: true } });
  await finance.call(drafts.passOn, { params: taxi, body: { pass_on: false } });
  await finance.call(reimbursements.sendBack, { params: hotel, body: { reason: 'Falta o recibo' } });
  expect(await lines('2026-10')).toEqual([['expense', null, 1000]]);
  expect((await draft('2026-10')).warnings).toContainEqual(
    expect.objectContaining({ code: 'expenses_returned' }),
  );
  const { data } = await finance.call(drafts.expenses, {
    params: { clientId: client_id },
    query: { month: '2026-10' },
  });
  expect(data.map(({ passed_on }) => passed_on)).toEqual([true, false, true]);
});

test('a discount can make the net negative, which blocks', async () => {
  const { client_id, type, draft } = await contractClient();
  const params = await type('2026-10', -300_001);
  expect((await draft('2026-10')).blockers).toMatchObject([{ code: 'negative_net' }]);
  await finance.call(drafts.updateLine, { params, body: { amount: -1000 } });
  expect(await draft('2026-10')).toMatchObject({ blockers: [], net: 299_000 });
  await finance.call(drafts.removeLine, { params });
  expect((await draft('2026-10')).net).toBe(300_000);
  expect(
    await finance.faults(drafts.addLine, {
      body: { client_id, month: '2026-09', description: 'Marco', amount: 1 },
    }),
  ).toHaveProperty('month');
});

test("a contract's profile taxes its own lines, and an amount typed over a tax lasts for one invoice", async () => {
  const profile = (name, percent) =>
    finance.call(taxProfiles.create, { body: { name, taxes: [{ code: 'irrf', percent }] } });
  const [ofContract, ofClient] = [await profile('Um', 1), await profile('Dois', 2)];
  const { client_id, type, draft, issue } = await contractClient({}, { tax_profile_id: ofContract.id });
  await finance.call(billingTerms.update, {
    params: { id: client_id },
    body: { tax_profile_id: ofClient.id },
  });
  await type('2026-10', 100_000);
  expect((await draft('2026-10')).taxes).toMatchObject([
    { code: 'IRRF', amount: 5000, percent: null, base: 400_000 },
  ]);
  const override = (more) => ({
    params: { clientId: client_id },
    body: { month: '2026-10', code: 'IRRF', ...more },
  });
  expect(await finance.faults(drafts.overrideTax, override({ code: 'PIS', amount: 1 }))).toHaveProperty(
    'code',
  );
  await finance.call(drafts.overrideTax, override({ amount: 1 }));
  expect((await finance.call(drafts.overrideTax, override({}))).net).toBe(395_000);
  await finance.call(drafts.overrideTax, override({ amount: 4999 }));
  expect(await issue('2026-10')).toMatchObject({
    net: 395_001,
    taxes: [{ computed: 5000, amount: 4999, overridden: true }],
  });
  await type('2026-10', 100_000);
  expect(await draft('2026-10')).toMatchObject({ net: 98_000, invoices: [{}] });
  expect((await finance.send(taxProfiles.remove, { params: ofClient })).status).toBe(409);
});
