import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mileageAmount } from './mileage';
import { toScaled } from './money';

test.each([
  [1.15, 0.5, 58],
  [2.01, 0.5, 101],
  [0.01, 0.49, 0],
  [37.5, 1.15, 4313],
])('%d km at R$ %d are %d cents', (kilometers, fare, cents) => {
  expect(mileageAmount(toScaled(kilometers, 2), toScaled(fare, 2))).toBe(cents);
});

test('any distance and fare, sent as decimals, give the nearest cent, and a half goes up', () =>
  fc.assert(
    fc.property(fc.nat(9_999_900), fc.nat(9900), (distance, fare) => {
      const cents = mileageAmount(toScaled(distance / 100, 2), toScaled(fare / 100, 2));
      const excess = cents * 100 - distance * fare;
      expect(Number.isInteger(cents)).toBe(true);
      expect(excess).toBeGreaterThan(-50);
      expect(excess).toBeLessThanOrEqual(50);
    }),
    { seed: 1, numRuns: 2000 },
  ));
