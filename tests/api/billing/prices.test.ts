import { expect, onTestFinished, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { drafts, NOT_SET_UP } from '@shared/api/billing/drafts';
import { contractPrices, hourlyRates } from '@shared/api/billing/prices';
import { billingSettings, billingTerms } from '@shared/api/billing/settings';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { audit } from '@shared/api/platform/audit';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { DEFAULT_ZONE, toInstant } from '@shared/domain/time';
import { countdownAt } from '@shared/timer/quota';
import { billingOffice, H } from '../../support/billing';
import { createClient, logHours } from '../../support/builders';
import { openTicket } from '../../support/support-desk';
import { serverForFile, startTestServer } from '../../support/test-server';

const { server, admin, finance, contractClient } = await billingOffice(await serverForFile());

test('no price reaches a consultant, a client or an auditor without the permission, by any call', async () => {
  const [fee, overage_rate, hourly_rate] = [7_654_321, 876_543, 987_654];
  const { client_id, project_id, worker, log, issue } = await contractClient(
    { hours_qty: 1 },
    { fee, overage_rate },
  );
  await finance.call(hourlyRates.create, { body: { starts_on: '2026-01-01', hourly_rate, project_id } });
  await openTicket(worker, client_id);
  await log('2026-10-05', 2);
  const { net } = await issue('2026-10');
  await logHours(worker, '2026-12-29 09:00:00', null, { project_id });
  const prices = new RegExp(
    [fee, overage_rate, hourly_rate, net].map((cents) => String(cents).replaceAll(/\B/g, '[.,]?')).join('|'),
  );

  async function callsWithPrices(api) {
    const leaks = [];
    for (const { endpoint } of servedRoutes(false)) {
      if (endpoint.method !== 'GET' || /cep|salesforce/.test(endpoint.path)) continue;
      const query =
        endpoint.path === 'search' ? 'search=cliente' : `client_id=${client_id}&month=2026-10&perPage=100`;
      const { body } = await api
        .raw({ method: 'GET', path: `${endpoint.path.replaceAll(/:\w+/g, '1')}?${query}` })
        .catch(() => ({}));
      if (prices.test(JSON.stringify(body))) leaks.push(endpoint.path);
    }
    return leaks;
  }
  expect(await callsWithPrices(admin)).toEqual(
    expect.arrayContaining(['contracts/:id/prices', 'invoices', audit.list.path]),
  );
  const auditor = await server.signedIn(['audit.index', 'contracts.index', 'contracts.show']);
  for (const api of [worker, await server.signedIn('client', { client_id }), auditor])
    expect(await callsWithPrices(api)).toEqual([]);
  expect((await auditor.call(audit.list, { query: { search: String(fee) } })).total).toBe(0);
});

test("prices reweigh unbilled hours, a closed month's too, and rounding goes to an activity's last day", async () => {
  const { contract, log, close, price, cycleOn } = await contractClient();
  await log('2026-10-31 23:50:00', 0.5);
  await close('2026-10');
  const spent = async () => [
    (await cycleOn('2026-10-01')).cycle.spent / 60,
    (await cycleOn('2026-11-01')).cycle.spent / 60,
  ];
  const { id: priceId } = await price({ step_minutes: 60, off_hours_percent: 150 });
  expect(await spent()).toEqual([15, 45]);
  expect(
    (await admin.call(contracts.hours, { params: contract, query: { day: '2026-11-01' } })).data,
  ).toMatchObject([{ seconds: 45 * 60 }]);
  await finance.call(contractPrices.update, {
    params: { id: contract.id, priceId },
    body: { step_minutes: null },
  });
  expect(await spent()).toEqual([15, 30]);
  await finance.call(contractPrices.remove, { params: { id: contract.id, priceId } });
  expect(await spent()).toEqual([10, 20]);
});

test('an activity moved by months is rounded on its new days', async () => {
  const { log, worker, cycleOn } = await contractClient({}, { step_minutes: 60 });
  const body = { timestamp_start: '2026-10-06 09:00:00', timestamp_end: '2026-10-06 09:10:00' };
  await worker.call(activities.update, { params: await log('2026-12-15', 0.5), body });
  expect((await cycleOn('2026-10-01')).hours_spent).toBe(1);
});

test('a device counts a running timer as the invoice will, with carried hours', async () => {
  const { project_id, worker, log, cycleOn } = await contractClient(
    {},
    { carry_cycles: 1, step_minutes: 15, off_hours_percent: 150 },
  );
  for (const day of ['03', '04', '05', '06', '09']) await log(`2026-11-${day}`, 7);
  const params = await logHours(worker, '2026-12-29 11:50:00', null, { project_id });
  const { quota } = await worker.call(activities.timer, { query: {} });
  const [countsFrom, end] = ['11:50:00', '18:20:00'].map((time) =>
    toInstant(`2026-12-29 ${time}`, DEFAULT_ZONE),
  );
  const counted = countdownAt({ ...quota, activityId: params.id, countsFrom, countsUntil: Infinity }, end);
  expect(counted).toMatchObject({ quota: 25 * H, spent: 6.75 * H });
  await worker.call(activities.update, { params, body: { timestamp_end: '2026-12-29 18:20:00' } });
  expect((await cycleOn('2026-12-01')).cycle.spent).toBe(counted.spent);
});

test('prices a year old ask for a readjustment, which a second sending corrects and does not compound', async () => {
  const { contract: params, draft } = await contractClient(
    { start_date: '2026-01-01' },
    { step_minutes: 15 },
  );
  const due = async () => (await finance.call(contractPrices.readjustments)).data;
  expect(await due()).toMatchObject([{ contract: { id: params.id }, due_on: '2027-01-01', fee: 300_000 }]);
  expect((await draft('2027-01')).warnings).toContainEqual(
    expect.objectContaining({ code: 'readjustment_due' }),
  );
  const readjust = (percent) =>
    finance.call(contractPrices.readjust, { params, body: { starts_on: '2027-01-01', percent } });
  await readjust(10);
  expect(await readjust(4.5625)).toMatchObject({ fee: 313_688, overage_rate: 18_821, step_minutes: 15 });
  expect(await due()).toEqual([]);
  expect(
    await finance.faults(contractPrices.readjust, { params, body: { starts_on: '2026-01-15', percent: 1 } }),
  ).toHaveProperty('starts_on');
  expect(
    await finance.faults(contractPrices.create, {
      params,
      body: { starts_on: '2028-01-01', fee: 1, overage_rate: 1 },
    }),
  ).toHaveProperty('starts_on');
});

test('the set-up names what it lacks, and drafts wait for it', async () => {
  const fresh = await startTestServer();
  onTestFinished(fresh.stop);
  const api = await fresh.signedIn('finance');
  expect(await api.call(billingSettings.show)).toMatchObject({ starts_on: null, has_invoices: false });
  expect(await api.call(drafts.nextMonth)).toEqual({ month: null });
  expect(await api.send(drafts.list, { query: { month: '2026-10' } })).toMatchObject({
    status: 409,
    body: { code: NOT_SET_UP },
  });
  expect(Object.keys(await api.faults(billingSettings.update, { body: {} }))).toEqual([
    'starts_on',
    'account_id',
  ]);

  expect(await finance.call(drafts.nextMonth)).toEqual({ month: '2026-11' });
  expect(await finance.faults(billingSettings.update, { body: { pix_key: '123' } })).toHaveProperty(
    'pix_key',
  );
  expect(
    await finance.faults(billingSettings.update, { body: { pix_key: 'pix@empresa.example' } }),
  ).toHaveProperty('pix_city');
  expect(
    await finance.faults(billingTerms.update, { params: { id: 1 }, body: { iss_withheld: true } }),
  ).toHaveProperty('iss_percent');
  const twice = [1, 2].map((percent) => ({ code: 'PIS', percent }));
  expect(await finance.faults(taxProfiles.create, { body: { name: 'Repetido', taxes: twice } })).toEqual({
    'taxes.1.starts_on': 'Há duas linhas de PIS com a mesma data',
  });
});

test("the clients' terms are listed together, with the defaults of those that have none", async () => {
  const plain = await createClient(admin, { name: 'Listada A' });
  const agreed = await createClient(admin, { name: 'Listada B' });
  const profile = await finance.call(taxProfiles.create, { body: { name: 'Da lista', taxes: [] } });
  const terms = { due_day: 5, recipients: ['b@example.com'], iss_percent: 2.5, iss_withheld: true };
  await finance.call(billingTerms.update, {
    params: { id: agreed.id },
    body: { ...terms, tax_profile_id: profile.id },
  });

  expect(await finance.call(billingTerms.list, { query: { search: 'listada' } })).toMatchObject({
    total: 2,
    data: [
      { client: { id: plain.id }, due_day: null, recipients: [], tax_profile: null },
      { client: { name: 'Listada B' }, ...terms, tax_profile: { name: 'Da lista' } },
    ],
  });
});
