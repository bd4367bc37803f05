import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hourlyCosts } from '@shared/api/billing/costs';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { margins } from '@shared/api/billing/margins';
import { hourlyRates } from '@shared/api/billing/prices';
import { billingTerms } from '@shared/api/billing/settings';
import { UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { expenses } from '@shared/api/work/expenses';
import { hoursReports } from '@shared/api/work/hours-reports';
import { sumOf } from '@shared/domain/rows';
import { billingOffice } from '../../support/billing';
import { createProject } from '../../support/builders';
import { MONTHS } from '../../support/naive-billing';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, contractClient, cancel } = await billingOffice(server);
const colleague = await server.signedIn('consultant');

const QUARTER = { from: '2026-10', to: '2026-12' };
const PERIOD = { timestamp_start: '2026-10-01', timestamp_end: '2026-12-31' };
const RAISED_ON = '2026-11-10';

const day = fc.constantFrom(
  ...['10-06', '10-31', '11-09', '11-10', '11-30', '12-15'].map((each) => `2026-${each}`),
);
const [month, where] = [
  fc.constantFrom(...MONTHS),
  fc.constantFrom('contract', 'contract', 'hourly', 'hourly', 'internal'),
];
const step = (weight: number, kind: string, fields: object) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const story = fc.noBias(
  fc.record({
    period: fc.constantFrom('M', 'T'),
    prices: fc.record({
      fee: fc.nat(500_000),
      overage_rate: fc.nat(30_000),
      step_minutes: fc.constantFrom(0, 15),
      off_hours_percent: fc.constantFrom(100, 150),
    }),
    costs: fc.tuple(fc.nat(20_000), fc.nat(20_000)),
    steps: fc.array(
      fc.oneof(
        step(12, 'log', {
          day,
          where,
          hour: fc.constantFrom('09', '17', '23'),
          minutes: fc.integer({ min: 1, max: 300 }),
          billable: fc.constantFrom(1, 1, 1, 0),
          shared: fc.boolean(),
        }),
        step(1, 'log', {
          day,
          hour: fc.constant('09'),
          minutes: fc.constant(47),
          unclassified: fc.constant(true),
        }),
        step(2, 'spend', { day, where, cents: fc.integer({ min: 1, max: 50_000 }) }),
        step(2, 'type', { month, cents: fc.integer({ min: -500, max: 90_000 }), ofProject: fc.boolean() }),
        step(4, 'issue', { month }),
        step(1, 'cancel', {}),
      ),
      { minLength: 20, maxLength: 28 },
    ),
  }),
);

const giveCost = (user_id: number, starts_on: string, hourly_cost: number) =>
  admin.call(hourlyCosts.create, { body: { user_id, starts_on, hourly_cost } });
await giveCost(colleague.id, '2026-01-01', 7777);

/** Answers what the worker's hours cost, counted minute by minute and never rounded. */
async function play({ period, prices, costs, steps }) {
  const client = await contractClient({ period, hours_qty: 2 }, prices);
  const { client_id, worker } = client;
  const projectOf = {
    contract: client.project_id,
    hourly: (await createProject(admin, { client_id })).id,
    internal: 1,
  };
  await finance.call(billingTerms.update, {
    params: { id: client_id },
    body: { passes_expenses: client_id % 2 },
  });
  for (const [starts_on, hourly_rate] of [
    ['2026-01-01', 10_001],
    [RAISED_ON, 13_333],
  ])
    await finance.call(hourlyRates.create, { body: { starts_on, hourly_rate, client_id } });
  await giveCost(worker.id, '2026-01-01', costs[0]);
  await giveCost(worker.id, RAISED_ON, costs[1]);

  const live = [];
  let labor = 0;
  for (const { kind, ...action } of steps) {
    const project_id = projectOf[action.where];
    if (kind === 'log') {
      const { day, hour, minutes, billable, shared } = action;
      const more = { project_id, billable, ...(action.unclassified && { type_id: UNCLASSIFIED_TYPE.id }) };
      await client.log(`${day} ${hour}:00:00`, minutes / 60, more, shared ? colleague : worker);
      const start = Date.parse(`${day}T${hour}:00:00Z`);
      for (let minute = 0; !shared && minute < minutes; minute++)
        labor += costs[Number(start + minute * 60_000 >= Date.parse(RAISED_ON))] / 60;
    }
    if (kind === 'spend') await client.spend(action.day, action.cents / 100, { project_id });
    if (kind === 'type') {
      const body = { client_id, month: action.month, description: 'Marco', amount: action.cents };
      await finance.call(drafts.addLine, {
        body: { ...body, project_id: action.ofProject ? projectOf.hourly : null },
      });
    }
    if (kind === 'issue') {
      const { lines, blockers } = await client.draft(action.month);
      if (lines.length > 0 && blockers.length === 0) live.push(await client.issue(action.month));
    }
    if (kind === 'cancel' && live.length > 0) await cancel(live.shift());
  }
  return { worker, labor };
}

const FIGURES = {
  billed: (row) => row.billed,
  unbilled: (row) => row.unbilled,
  seconds: (row) => row.seconds,
  labor: (row) => row.costs.labor,
  expenses: (row) => row.costs.expenses,
  margin: (row) => row.costs.margin,
};
const sums = (rows) =>
  Object.fromEntries(Object.entries(FIGURES).map(([name, of]) => [name, sumOf(rows, of)]));
const byId = (pairs) => Object.fromEntries(pairs.filter(([, figure]) => figure !== 0));
const report = (query: object) => admin.call(margins.report, { query: { ...QUARTER, ...query } });

function grossByClient(papers) {
  const ofClient = Map.groupBy(papers, ({ client_id }) => client_id);
  return byId([...ofClient].map(([id, own]) => [id, sumOf(own, ({ gross }) => gross)]));
}

test('every grouping adds up to the same totals, which are those of the invoices, the drafts and the reports', async () => {
  await fc.assert(
    fc.asyncProperty(story, async (told) => {
      const { worker, labor } = await play(told);
      const { totals, data: clients, lines_total } = await report({ group: 'client' });
      expect(totals.costs.margin).toBe(lines_total - totals.costs.labor - totals.costs.expenses);

      const issued = await finance.call(invoices.list, { query: { status: 'live', perPage: 1000 } });
      const pending = await finance.call(drafts.list, { query: { month: QUARTER.to } });
      expect(byId(clients.map(({ id, billed }) => [id, billed]))).toEqual(grossByClient(issued.data));
      expect(byId(clients.map(({ id, unbilled }) => [id, unbilled]))).toEqual(grossByClient(pending.data));

      for (const group of ['client', 'contract', 'project', 'user']) {
        const { data } = await report({ group });
        expect(sums(data), group).toEqual(sums([totals]));
        const last = data.at(-1);
        expect(sums([(await report({ [`${group}_id`]: last.id })).totals])).toEqual(sums([last]));
        if (group === 'contract') continue;
        const hours = await admin.call(hoursReports.consolidated, { body: { group, ...PERIOD } });
        expect(byId(data.map(({ id, seconds }) => [id, seconds]))).toEqual(
          byId(hours.map(({ filter, result }) => [filter.id ?? 0, result[0].time_spent / 1000])),
        );
      }
      const spent = await admin.call(expenses.list, { query: { ...PERIOD, perPage: 1000 } });
      expect(totals.costs.expenses).toBe(sumOf(spent.data, ({ amount }) => Math.round(amount * 100)));

      const monthly = await Promise.all(MONTHS.map((each) => report({ from: each, to: each })));
      expect(sums(monthly.map((reply) => reply.totals))).toEqual(sums([totals]));
      // Half a cent for each month, and for each of November's two costs.
      const own = (await report({ user_id: worker.id })).totals.costs.labor;
      expect(Math.abs(own - labor)).toBeLessThanOrEqual(2);
    }),
    { seed: 22, numRuns: 6, endOnFailure: true },
  );
  // The stories must reach what they are meant to try.
  expect((await report({ client_id: 0, project_id: 0 })).totals.costs.labor).toBeGreaterThan(0);
  const { data } = await admin.call(margins.sources, { query: QUARTER });
  expect(new Set(data.map(({ kind, billed }) => `${kind} ${billed}`)).size).toBe(10);
});
