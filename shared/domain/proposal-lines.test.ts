import { expect, test } from 'vitest';
import { agreedLines, agreedWork, type AgreedLine } from './proposal-lines';

const line = (kind: AgreedLine['kind'], quantity: number, unit_price: number, more = {}): AgreedLine => ({
  kind,
  description: kind,
  currency: 'BRL',
  quantity,
  unit_price,
  ...more,
});

test('lines of one kind add up, and a figure on which they differ is left open', () => {
  const support = line('monthly', 12, 1000, { included_hours: 0.1, overage_rate: 50 });
  expect(
    agreedWork([
      support,
      line('monthly', 12, 500, { included_hours: 0.2 }),
      line('hours', 8, 90),
      line('hours', 2, 70),
    ]),
  ).toEqual({
    contract: { months: 12, hours: 0.3, fee: 1500, overage_rate: 50 },
    project: { hours: 10, hourly_rate: null },
    products: [],
  });
  expect(agreedWork([support, line('monthly', 6, 500, { currency: 'USD' })]).contract).toMatchObject({
    months: null,
    fee: null,
  });
});

test('alternatives count only once one is preferential', () => {
  const offer = (preferential: number, price?: number) => ({
    preferential,
    currency: 'BRL' as const,
    lines: price ? [line('hours', 1, price)] : [],
  });
  const prices = (...offers: ReturnType<typeof offer>[]) =>
    agreedLines(offers).map(({ unit_price }) => unit_price);
  expect(prices(offer(0, 1))).toEqual([1]);
  expect(prices(offer(0, 1), offer(0, 2))).toEqual([]);
  expect(prices(offer(0, 1), offer(1, 2))).toEqual([2]);
  expect(prices(offer(0, 1), offer(1))).toEqual([]);
});
