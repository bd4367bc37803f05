import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../rows';
import { apportion, spreadOverMonths } from './shares';

test('the parts add up to the amount, and each is within a cent of its share', async () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1 });
  await fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), weights, (cents, all) => {
      const parts = apportion(cents, all, (weight) => weight);
      expect(sumOf(parts, ([, part]) => part)).toBe(cents);
      for (const [weight, part] of parts)
        expect(Math.abs(part - (cents * weight) / sumOf(all, Number))).toBeLessThanOrEqual(1);
    }),
    { seed: 22 },
  );
});

test('whole months get equal parts, and a partial one its days', () => {
  const parts = (from: string, to: string) => spreadOverMonths(900_000, { from, to }).map(([, part]) => part);
  expect(parts('2027-01-01', '2027-03-31')).toEqual([300_000, 300_000, 300_000]);
  expect(parts('2026-11-16', '2026-12-31')).toEqual([300_000, 600_000]);
});
