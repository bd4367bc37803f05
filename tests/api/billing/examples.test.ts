// The worked examples of docs/rules/billing.md.
import { expect, onTestFinished, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { billingSettings, billingTerms } from '@shared/api/billing/settings';
import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { billingOffice, H, TODAY } from '../../support/billing';
import { serverForFile, startTestServer } from '../../support/test-server';

const { server, finance, contractClient, hourlyClient } = await billingOffice(await serverForFile());
const FEE = ['fee', null, 300_000];

test('26:50 charged are the fee and 1.230,00', async () => {
  const client = await contractClient();
  await client.log('2026-10-05', 26 + 50 / 60);
  const { data } = await finance.call(drafts.list, {
    query: { month: '2026-10', client_id: client.client_id },
  });
  expect(data).toMatchObject([
    {
      client_id: client.client_id,
      lines: [
        { kind: 'fee', amount: 300_000 },
        { kind: 'overage', seconds: 6 * H + 50 * 60, rate: 18_000, amount: 123_000 },
      ],
      gross: 423_000,
      taxes: [],
      net: 423_000,
      blockers: [],
    },
  ]);
});

test('with a step of 15 minutes and a weight of 150%, Tuesday 17:20-18:20 is charged as 1:15', async () => {
  const client = await contractClient({ hours_qty: 0 }, { step_minutes: 15, off_hours_percent: 150 });
  expect((await client.log('2026-10-06 17:20:00', 1)).time_total).toBe(H);
  expect(await client.lines('2026-10')).toEqual([FEE, ['overage', 1.25, 22_500]]);
  expect((await client.cycleOn('2026-10-01')).hours_spent).toBe(1.25);
});

test('carrying for one cycle, 12 h, 25 h and 26 h have 3:00 of overage in December alone', async () => {
  const client = await contractClient({}, { carry_cycles: 1 });
  for (const [day, hours] of [
    ['2026-10-05', 12],
    ['2026-11-05', 25],
    ['2026-12-05', 26],
  ] as const)
    await client.log(day, hours);
  await client.issue('2026-10');
  expect(await client.issue('2026-11')).toMatchObject({
    gross: 300_000,
    balances: [{ carried: 8 * H, remaining: 3 * H }],
  });
  expect(await client.lines('2026-12')).toEqual([FEE, ['overage', 3, 54_000]]);
  expect(await client.cycleOn('2026-12-01')).toMatchObject({
    hours_qty: 20,
    hours_spent: 26,
    cycle: { quota: 23 * H, carried: 3 * H },
  });
});

async function quarter(make: typeof contractClient) {
  const client = await make({ period: 'T', hours_qty: 30 });
  for (const [day, hours] of [
    ['2026-10-05', 20],
    ['2026-11-05', 14],
    ['2026-12-05', 5],
  ] as const)
    await client.log(day, hours);
  return client;
}

test('a quarter of 30 h bills its fee in the first month, and its overage as it comes', async () => {
  const client = await quarter(contractClient);
  expect(await client.lines('2026-10')).toEqual([FEE]);
  await client.issue('2026-10');
  expect(await client.lines('2026-11')).toEqual([['overage', 4, 72_000]]);
  await client.issue('2026-11');
  expect(await client.lines('2026-12')).toEqual([['overage', 5, 90_000]]);
});

test('billed here only from its third month, the same quarter owes 5:00', async () => {
  const late = await startTestServer();
  onTestFinished(late.stop);
  const office = await billingOffice(late, { starts_on: '2026-12' });
  const client = await quarter(office.contractClient);
  expect(await client.lines('2026-11')).toEqual([]);
  expect(await client.lines('2026-12')).toEqual([['overage', 5, 90_000]]);
  await client.issue('2026-12');
  expect(await client.lines('2026-12')).toEqual([]);
  expect((await office.finance.send(billingSettings.update, { body: { starts_on: '2026-10' } })).status).toBe(
    409,
  );
});

test.for([
  [true, 10],
  [false, 20],
] as const)('starting on 16/11 the fee is 1.500,00; prorate %s gives %i h', async ([prorate, hours]) => {
  const client = await contractClient({ start_date: '2026-11-16', prorate });
  expect(await client.draft('2026-11')).toMatchObject({ gross: 150_000, balances: [{ quota: hours * H }] });
});

test("an hour logged after November's invoice comes in December's draft, as November's overage", async () => {
  const client = await contractClient({ start_date: '2026-11-01' });
  await client.log('2026-11-05', 22);
  expect((await client.issue('2026-11')).gross).toBe(336_000);
  await client.log('2026-11-10', 1);
  expect((await client.draft('2026-12')).lines).toMatchObject([
    { kind: 'overage', seconds: H, amount: 18_000, month: '2026-11', earlier: true },
    { kind: 'fee', month: '2026-12', earlier: false },
  ]);
});

const usual = (await finance.call(taxProfiles.usual, { query: { regime: 'regular' } })).data;
const development = await finance.call(taxProfiles.create, { body: usual[1] });

async function taxed(amount: number, terms = {}) {
  const client = await hourlyClient();
  await finance.call(billingTerms.update, {
    params: { id: client.client_id },
    body: { tax_profile_id: development.id, ...terms },
  });
  await client.type('2026-12', amount);
  return client;
}
const taxesOf = ({ taxes, net }) => ({
  ...Object.fromEntries(taxes.map(({ code, amount }) => [code, amount])),
  net,
});
const ISS = { iss_percent: 5, iss_withheld: true };

test.for([
  [1_000_000, ISS, { IRRF: 15_000, PIS: 6500, COFINS: 30_000, CSLL: 10_000, ISS: 50_000, net: 888_500 }],
  [123_457, {}, { IRRF: 1852, PIS: 802, COFINS: 3704, CSLL: 1235, net: 115_864 }],
  [60_000, {}, { IRRF: 0, PIS: 390, COFINS: 1800, CSLL: 600, net: 57_210 }],
] as const)('the taxes on %i cents of development', async ([amount, terms, expected]) => {
  const client = await taxed(amount, terms);
  expect(taxesOf(await client.draft('2026-12'))).toEqual(expected);
  expect(taxesOf(await client.issue('2026-12'))).toEqual(expected);
});

test('issued in 2027 it waits for the rate of CBS, which is then added with IBS on the price less ISS', async () => {
  const client = await taxed(1_000_000, ISS);
  server.setClock('2027-01-04 09:00:00');
  onTestFinished(() => server.setClock(TODAY));
  expect((await client.draft('2026-12')).blockers).toMatchObject([
    { code: 'no_tax_rate', tax: 'CBS', tax_profile_id: development.id },
  ]);
  const taxes = development.taxes.map((tax) => (tax.code === 'CBS' ? { ...tax, percent: 11.2 } : tax));
  await finance.call(taxProfiles.update, { params: development, body: { taxes } });
  const invoice = await client.issue('2026-12');
  expect(taxesOf(invoice)).toEqual({
    IRRF: 15_000,
    CSLL: 10_000,
    ISS: 50_000,
    CBS: 106_400,
    IBS: 950,
    net: 1_032_350,
  });
  expect(invoice).toMatchObject({ withheld: 75_000, added: 107_350 });
});
