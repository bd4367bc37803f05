import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitInstallments } from './finance';

test("an instalment due on the 31st falls on a short month's last day", () => {
  expect(splitInstallments(10_000, 3, '2027-12-31')).toEqual([
    { amount: 3334, due_date: '2027-12-31' },
    { amount: 3333, due_date: '2028-01-31' },
    { amount: 3333, due_date: '2028-02-29' },
  ]);
  expect(splitInstallments(3, 3, '2026-01-31').map(({ due_date }) => due_date)).toEqual([
    '2026-01-31',
    '2026-02-28',
    '2026-03-31',
  ]);
});

test('instalments add up to the cent, and differ by one at most', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), fc.integer({ min: 1, max: 120 }), (total, count) => {
      const amounts = splitInstallments(total, count, '2026-01-10').map(({ amount }) => amount);
      expect(amounts.reduce((sum, amount) => sum + amount)).toBe(total);
      expect(Math.max(...amounts) - Math.min(...amounts)).toBeLessThanOrEqual(1);
    }),
    { seed: 8 },
  );
});
