import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from './calendar';
import { cycleAt, cyclesOf, quotaLevel, type ContractTerms } from './contract-cycle';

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
