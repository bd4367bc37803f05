import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { contractPrices, hourlyRates } from '@shared/api/billing/prices';
import { imports } from '@shared/api/imports/imports';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { sumOf } from '@shared/domain/rows';
import { billingOffice } from '../../support/billing';
import { createProject } from '../../support/builders';
import { importFile } from '../../support/imports';
import {
  chargedByDay,
  cycleOf,
  MONTHS,
  overages,
  pricesOf,
  type NaiveContract,
} from '../../support/naive-billing';
import { serverForFile } from '../../support/test-server';

const { admin, finance, contractClient, cancel } = await billingOffice(await serverForFile());

const DAYS = ['10-06', '10-12', '10-31', '11-01', '11-10', '11-30', '12-01', '12-15'].map(
  (day) => `2026-${day}`,
);
const [day, month, which] = [fc.constantFrom(...DAYS), fc.constantFrom(...MONTHS), fc.nat(50)];
const span = fc.record({
  day,
  hour: fc.constantFrom(7, 9, 17, 23),
  minutes: fc.integer({ min: 1, max: 400 }),
  hourly: fc.constantFrom(false, false, true),
});
const prices = fc.record({
  fee: fc.nat(500_000),
  overage_rate: fc.nat(30_000),
  carry_cycles: fc.nat(2),
  step_minutes: fc.constantFrom(0, 15, 60),
  off_hours_percent: fc.constantFrom(100, 150, 200),
});
const step = (weight: number, kind: string, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const story = fc.noBias(
  fc.record({
    quarterly: fc.constantFrom(false, false, true),
    quotaHours: fc.nat(4),
    prices,
    steps: fc.array(
      fc.oneof(
        step(7, 'log', { span }),
        step(3, 'edit', { which, span }),
        step(2, 'remove', { which }),
        step(1, 'import', { span }),
        step(1, 'undo'),
        step(2, 'price', { month, prices }),
        step(1, 'rate', { day, cents: fc.nat(30_000) }),
        step(5, 'issue', { month }),
        step(3, 'cancel', { which }),
      ),
      { minLength: 20, maxLength: 30 },
    ),
  }),
);

function timesOf({ day, hour, minutes }) {
  const start = Date.parse(`${day}T00:00:00Z`) + hour * 3_600_000;
  return [start, start + minutes * 60_000].map((at) =>
    new Date(at).toISOString().slice(0, 19).replace('T', ' '),
  );
}

const seen = { issued: 0, cancelled: 0, frozen: 0, imported: 0, overage: 0 };

async function play({ quarterly, quotaHours, prices: opening, steps }) {
  const client = await contractClient({ period: quarterly ? 'T' : 'M', hours_qty: quotaHours }, opening);
  const { client_id, worker } = client;
  const byTheHour = await createProject(admin, { client_id });
  const names = { [client.project_id]: `Contrato ${client_id}`, [byTheHour.id]: `Avulso ${client_id}` };
  for (const [id, name] of Object.entries(names))
    await admin.call(projects.update, { params: { id: Number(id) }, body: { name } });
  const projectOf = ({ hourly }) => (hourly ? byTheHour.id : client.project_id);
  await finance.call(hourlyRates.create, {
    body: { starts_on: '2026-01-01', hourly_rate: 10_001, client_id },
  });

  const contract: NaiveContract = { quarterly, quotaMinutes: quotaHours * 60, prices: [opening] };
  const rates = new Map([['2026-01-01', 10_001]]);
  const rateOn = (on: string) => rates.get([...rates.keys()].toSorted().findLast((from) => from <= on));
  /** Each with the rates of its day. */
  let live = [];
  const undoable = [];
  const logged = async () =>
    (
      await admin.call(activities.list, {
        query: { user_id: worker.id, timestamp_start: '2026-10-01', perPage: 100 },
      })
    ).data;

  async function attempt(api, endpoint, input) {
    const { status, body } = await api.send(endpoint, input);
    if (status < 300) return true;
    expect(body, JSON.stringify(body)).toMatchObject({
      code: expect.stringMatching(/INVOICED|IMPORT_IN_USE/),
    });
    seen.frozen++;
    return false;
  }
  const fieldsOf = (typed) => ({
    project_id: projectOf(typed),
    timestamp_start: timesOf(typed)[0],
    timestamp_end: timesOf(typed)[1],
  });

  for (const [index, action] of steps.entries()) {
    const { kind } = action;
    if (kind === 'log')
      await worker.call(activities.create, {
        body: { type_id: 1, description: 'Trabalho', ...fieldsOf(action.span) },
      });
    if (kind === 'edit' || kind === 'remove') {
      const all = await logged();
      const params = all[action.which % all.length];
      if (params && kind === 'edit')
        await attempt(worker, activities.update, { params, body: fieldsOf(action.span) });
      if (params && kind === 'remove') await attempt(worker, activities.remove, { params });
    }
    if (kind === 'import') {
      const row = [...timesOf(action.span), names[projectOf(action.span)], `Importada ${index}`];
      const done = await importFile(admin, 'hours', `Início;Fim;Projeto;Descrição\n${row.join(';')}`, {
        default_user_id: worker.id,
      });
      seen.imported += done.imported;
      if (done.imported > 0) undoable.push(done);
    }
    if (kind === 'undo' && undoable.length > 0)
      await attempt(admin, imports.undo, { params: undoable.pop() });
    if (kind === 'price') {
      const body = { starts_on: `${action.month}-10`, ...action.prices };
      if (await attempt(finance, contractPrices.create, { params: client.contract, body }))
        contract.prices[cycleOf(contract, body.starts_on)] = action.prices;
    }
    if (kind === 'rate') {
      const body = { starts_on: action.day, hourly_rate: action.cents, client_id };
      if (await attempt(finance, hourlyRates.create, { body })) rates.set(action.day, action.cents);
    }
    if (kind === 'issue' && (await client.lines(action.month)).length > 0) {
      live.push({
        ...(await client.issue(action.month)),
        rateOf: new Map(DAYS.flatMap(withNextDay).map((on) => [on, rateOn(on)])),
      });
      seen.issued++;
    }
    if (kind === 'cancel' && live.length > 0) {
      const { id } = await cancel(live[action.which % live.length]);
      live = live.filter((invoice) => invoice.id !== id);
      seen.cancelled++;
    }
  }

  const query = { perPage: 100 };
  const draft = await client.draft('2026-12');
  const papers = [
    {
      ...draft,
      rateOn,
      hours: (
        await finance.call(drafts.hours, {
          params: { clientId: client_id },
          query: { ...query, month: '2026-12' },
        })
      ).data,
    },
  ];
  for (const { id, rateOf } of live) {
    const hours = (await finance.call(invoices.hours, { params: { id }, query })).data;
    papers.push({
      ...draft,
      ...(await finance.call(invoices.show, { params: { id } })),
      rateOn: (on) => rateOf.get(on),
      hours,
    });
  }
  const expected = (await logged()).flatMap(({ id, timestamp_start, timestamp_end, project_id }) =>
    [...chargedByDay(timestamp_start, timestamp_end, project_id === byTheHour.id ? null : contract)].map(
      ([on, charged]) => ({
        id,
        day: on,
        charged,
        hourly: project_id === byTheHour.id,
      }),
    ),
  );
  return { contract, papers, expected };
}

const withNextDay = (on: string) => [on, new Date(Date.parse(on) + 86_400_000).toISOString().slice(0, 10)];

function sumsBy<Row>(rows: Row[], key: (row: Row) => string, figure: (row: Row) => number) {
  return Object.fromEntries([...Map.groupBy(rows, key)].map(([name, own]) => [name, sumOf(own, figure)]));
}

test('after any story, each charged second and each fee is on one live invoice or in the draft, once', async () => {
  await fc.assert(
    fc.asyncProperty(story, async (told) => {
      const { contract, papers, expected } = await play(told);
      const listed = papers
        .flatMap(({ hours }) => hours)
        .map(({ activity_id, day, charged }) => `${activity_id} ${day} ${charged}`);
      expect(listed.toSorted()).toEqual(
        expected.map(({ id, day, charged }) => `${id} ${day} ${charged}`).toSorted(),
      );

      const cycles = contract.quarterly ? [0] : [0, 1, 2];
      const spent = cycles.map((cycle) =>
        sumOf(
          expected.filter(({ hourly, day }) => !hourly && cycleOf(contract, day) === cycle),
          ({ charged }) => charged,
        ),
      );
      const lines = papers.flatMap((paper) => paper.lines);
      for (const [cycle, overage] of overages(contract, spent).entries()) {
        const own = (kind) =>
          lines.filter((line) => line.kind === kind && cycleOf(contract, line.month) === cycle);
        expect(own('fee').map(({ amount }) => amount)).toEqual([pricesOf(contract, cycle).fee]);
        expect(sumOf(own('overage'), ({ seconds }) => seconds)).toBe(overage);
        for (const { rate } of own('overage')) expect(rate).toBe(pricesOf(contract, cycle).overage_rate);
        seen.overage += own('overage').length;
      }

      for (const paper of papers) {
        const hourly = paper.hours.filter(({ contract_id }) => contract_id === null);
        expect(
          sumsBy(
            paper.lines.filter(({ kind }) => kind === 'hours'),
            ({ month, rate }) => `${month} ${rate}`,
            ({ seconds }) => seconds,
          ),
        ).toEqual(
          sumsBy(
            hourly,
            ({ day }) => `${day.slice(0, 7)} ${paper.rateOn(day)}`,
            ({ seconds }) => seconds,
          ),
        );
        for (const { seconds, rate, amount } of paper.lines)
          if (seconds) expect(amount).toBe(Math.floor((seconds * rate + 1800) / 3600));
        expect(paper.gross).toBe(sumOf(paper.lines, ({ amount }) => amount));
      }
    }),
    { seed: 19, numRuns: 10, endOnFailure: true },
  );
  // The stories must reach what they are meant to try.
  for (const [event, count] of Object.entries(seen)) expect(count, event).toBeGreaterThan(3);
  const { data } = await finance.call(invoices.list, { query: { sort: 'number:asc', perPage: 100 } });
  expect(data.map(({ number }) => number)).toEqual(data.map((_, index) => index + 1));
});
