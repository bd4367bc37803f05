import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatUnitPrice, priceGiving, totalAt, withSurcharge } from './unit-price';

test('a printed unit price times its quantity is the line, whatever the total', async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 1e8 }), (total, hundredths) => {
      const price = priceGiving(total, hundredths / 100);
      expect(totalAt(price, hundredths / 100)).toBe(total);
      const [whole, decimals] = formatUnitPrice(price, hundredths / 100)
        .replaceAll('.', '')
        .split(',');
      const unit = 10n ** BigInt(decimals.length);
      expect((BigInt(whole + decimals) * BigInt(hundredths) + unit / 2n) / unit).toBe(BigInt(total));
    }),
    { seed: 27, numRuns: 1000 },
  );
});

test('it has no more decimals than it needs', () => {
  expect(formatUnitPrice(withSurcharge(30, 15), 10_000)).toBe('0,345');
  expect(formatUnitPrice(priceGiving(100_000, 300), 300)).toBe('3,33333');
  expect(formatUnitPrice({ cents: 140_050, fraction: 0 }, 1.5, 'USD')).toBe('US$ 1.400,50');
});
