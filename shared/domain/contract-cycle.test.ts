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

const terms = (fields: Partial<ContractTerms>): ContractTerms => ({
  start_date: '2026-02-15',
  finish_date: '2027-02-14',
  period: 'T',
  quota: 8900,
  prorate: 0,
  changes: [],
  ...fields,
});

test('quarters count from the starting month, and a short one keeps its quota unless prorated', () => {
  expect(cycleAt(terms({}), '2026-04-30')).toMatchObject({
    from: '2026-02-15',
    to: '2026-04-30',
    quota: 8900,
  });
  expect(cycleAt(terms({}), '2026-05-01')).toMatchObject({ from: '2026-05-01', to: '2026-07-31' });
  expect(cycleAt(terms({ prorate: 1 }), '2026-03-01')).toMatchObject({ agreed: 8900, quota: 7500 });
});

test('the cycles cover each day of the term once', async () => {
  const anyTerms = fc
    .tuple(fc.nat(800), fc.nat(900), fc.constantFrom('M', 'T', 'S', 'A', 'C'))
    .map(([offset, length, period]) => {
      const start_date = addDays('2024-01-01', offset);
      return terms({ start_date, finish_date: addDays(start_date, length), period });
    });
  await fc.assert(
    fc.property(anyTerms, (contract) => {
      const cycles = cyclesOf(contract);
      const starts = [contract.start_date, ...cycles.map(({ to }) => addDays(to, 1))];
      expect(starts).toEqual([...cycles.map(({ from }) => from), addDays(contract.finish_date, 1)]);
      for (const cycle of cycles) expect(cycleAt(contract, cycle.to)).toEqual(cycle);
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
  expect(cyclesOf(terms({ finish_date: '9999-12-31' }), '2026-05-01')).toHaveLength(2);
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
