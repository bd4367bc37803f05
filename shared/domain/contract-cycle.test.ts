import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysOf } from './calendar';
import {
  cycleAt,
  cyclesOf,
  quotaLevel,
  runsOutOn,
  untilNextLevel,
  type ContractTerms,
} from './contract-cycle';

const terms = ({ period = 'T', since = null, ...fields }): ContractTerms => ({
  start_date: '2026-02-15',
  finish_date: '2027-02-14',
  prorate: 0,
  opening: { starts_on: since ?? fields.start_date ?? '2026-02-15', period, quota: 8900 },
  changes: [],
  ...fields,
});
const spans = (contract: ContractTerms) => cyclesOf(contract).map(({ from, to }) => `${from} ${to}`);

test('a year from the 15th is one cycle, and months stay calendar months', () => {
  expect(spans(terms({ period: 'A' }))).toEqual(['2026-02-15 2027-02-14']);
  expect(spans(terms({ period: 'S' }))).toEqual(['2026-02-15 2026-08-14', '2026-08-15 2027-02-14']);
  expect(cycleAt(terms({ period: 'M' }), '2026-02-20')).toMatchObject({ to: '2026-02-28', quota: 8900 });
  expect(cycleAt(terms({ period: 'M', prorate: 1 }), '2026-02-20')).toMatchObject({
    short: true,
    quota: 4450,
  });
});

test('cycles from the 31st return to it', () => {
  expect(spans(terms({ start_date: '2026-08-31', finish_date: '2027-08-30' }))).toEqual([
    '2026-08-31 2026-11-29',
    '2026-11-30 2027-02-27',
    '2027-02-28 2027-05-30',
    '2027-05-31 2027-08-30',
  ]);
});

test('a periodicity dated before the start leaves a short first cycle', () => {
  expect(cycleAt(terms({ since: '2026-02-01', prorate: 1 }), '2026-03-01')).toMatchObject({
    from: '2026-02-15',
    to: '2026-04-30',
    agreed: 8900,
    quota: 7500,
  });
});

const anyPeriod = fc.constantFrom('M', 'T', 'S', 'A', 'C');
const anyEntry = fc.record({
  offset: fc.nat(900),
  period: fc.option(anyPeriod, { freq: 2 }),
  quota: fc.nat(1e6),
});
const anyTerms = fc
  .tuple(
    fc.nat(800),
    fc.nat(800),
    anyPeriod,
    fc.nat(1),
    fc.uniqueArray(anyEntry, { selector: (entry) => entry.offset, maxLength: 4 }),
  )
  .map(([offset, length, period, prorate, entries]) => {
    const start_date = addDays('2024-01-01', offset);
    const changes = entries
      .toSorted((a, b) => a.offset - b.offset)
      .map((entry) => ({ ...entry, starts_on: addDays(start_date, entry.offset) }));
    return terms({ start_date, finish_date: addDays(start_date, length), period, prorate, changes });
  });

/** Walks the term a day at a time, counting the turns of the month as one would on a wall calendar. */
function walk({ start_date, finish_date, opening, changes }: ContractTerms) {
  const cycles = [];
  let [{ period, quota }, dayOfMonth, turns] = [opening, 0, 0];
  for (let time = Date.parse(start_date); time <= Date.parse(finish_date); time += 86_400_000) {
    const [date, isLast] = [new Date(time).getUTCDate(), new Date(time + 86_400_000).getUTCDate() === 1];
    const day = new Date(time).toISOString().slice(0, 10);
    const change = changes.find(({ starts_on }) => starts_on === day);
    quota = change?.quota ?? quota;
    period = change?.period ?? period;
    let starts = day === start_date || Boolean(change?.period);
    if (starts) [dayOfMonth, turns] = [period === 'M' ? 1 : date, 0];
    else if (date === dayOfMonth || (isLast && date < dayOfMonth))
      starts = ++turns % { M: 1, T: 3, S: 6, A: 12, C: Infinity }[period] === 0;
    if (starts) cycles.push({ from: day, period, agreed: quota });
    cycles.at(-1).to = day;
  }
  return cycles;
}

test('the cycles are those found by walking the term day by day', async () => {
  await fc.assert(
    fc.property(anyTerms, (contract) => {
      const cycles = cyclesOf(contract);
      expect(cycles).toMatchObject(walk(contract));
      for (const cycle of cycles) {
        expect(cycleAt(contract, cycle.to)).toEqual(cycle);
        if (cycle.short && contract.prorate) expect(cycle.quota).toBeLessThanOrEqual(cycle.agreed);
        else expect(cycle.quota).toBe(cycle.agreed);
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});

test('a change at the start of a cycle leaves every earlier cycle as it was', async () => {
  await fc.assert(
    fc.property(anyTerms, anyEntry, (contract, entry) => {
      const { from } = cycleAt(contract, addDays(contract.start_date, entry.offset));
      const changes = contract.changes.filter(({ starts_on }) => starts_on < from);
      const period =
        entry.period ?? contract.changes.find(({ starts_on }) => starts_on === from)?.period ?? null;
      const changed = { ...contract, changes: [...changes, { ...entry, period, starts_on: from }] };
      const earlier = (each: ContractTerms) => cyclesOf(each).filter(({ to }) => to < from);
      expect(earlier(changed)).toEqual(earlier(contract));
      expect(cycleAt(changed, from)).toMatchObject({ from, agreed: entry.quota });
    }),
    { seed: 6 },
  );
});

test('the warning starts at exactly 60%, and exhaustion at 100%', () => {
  expect([0, 59, 60, 99, 100].map((spent) => quotaLevel(spent, 100))).toEqual([
    'normal',
    'normal',
    'warning',
    'warning',
    'exhausted',
  ]);
});

test('an open-ended contract lists its cycles only as far as asked', () => {
  expect(cyclesOf(terms({ finish_date: '9999-12-31' }), '2026-05-15')).toHaveLength(2);
  expect(cyclesOf(terms({ finish_date: '9999-12-31', period: 'C' }))).toHaveLength(1);
});

test('the quota runs out on the first day on which the average so far reaches it', async () => {
  const range = { from: '2028-02-01', to: '2028-04-30' };
  const days = daysOf(range);
  const seconds = fc.integer({ min: 1, max: 400_000 });
  await fc.assert(
    fc.property(seconds, seconds, fc.integer({ min: 1, max: days.length }), (spent, left, elapsed) => {
      const quota = spent + left;
      const expected = days.find((_day, index) => spent * (index + 1) >= quota * elapsed) ?? null;
      expect(runsOutOn({ ...range, quota, spent }, days[elapsed - 1]!)).toBe(expected);
    }),
    { seed: 6 },
  );
  expect(runsOutOn({ ...range, quota: 10, spent: 0 }, '2028-02-10')).toBeNull();
  expect(runsOutOn({ ...range, quota: 10, spent: 10 }, '2028-02-10')).toBeNull();
  expect(runsOutOn({ ...range, quota: 10, spent: 9 }, '2028-01-31')).toBeNull();
});

test('the level rises exactly when untilNextLevel says', async () => {
  await fc.assert(
    fc.property(fc.nat(200), fc.nat(200), (spent, quota) => {
      const [level, wait] = [quotaLevel(spent, quota), untilNextLevel(spent, quota)];
      expect(wait === null).toBe(level === 'exhausted');
      expect(quotaLevel(spent + (wait ?? 1) - 1, quota)).toBe(level);
      expect(quotaLevel(spent + (wait ?? 1), quota) === level).toBe(wait === null);
    }),
    { seed: 6 },
  );
});
