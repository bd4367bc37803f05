import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../rows';
import { firstReaching, withCarrying } from './carry-over';
import { chargedSeconds } from './charged-time';
import { dueDate } from './prices';
import { computeTaxes, type TaxRule } from './taxes';

const SEEDED = { seed: 19, numRuns: 300 };

test('charged time is the least whole number of steps that holds the weighted time', async () => {
  const part = fc.tuple(fc.nat(40_000), fc.integer({ min: 1, max: 40_000 }));
  await fc.assert(
    fc.property(
      fc.array(part, { minLength: 1, maxLength: 3 }),
      fc.nat(60),
      fc.nat(300),
      (days, step_minutes, off_hours_percent) => {
        const charged = chargedSeconds(
          days.map(([commercial, others]) => ({
            commercial,
            seconds: commercial + others,
            step_minutes,
            off_hours_percent,
          })),
        );
        const [total, step] = [sumOf(charged, Number), step_minutes * 60 || 1];
        const added =
          total * 100 - sumOf(days, ([commercial, others]) => commercial * 100 + others * off_hours_percent);
        return (
          total % step === 0 && added >= 0 && added < step * 100 && charged.every((seconds) => seconds >= 0)
        );
      },
    ),
    SEEDED,
  );
});

test('a balance is the same when counted from the first cycle that can reach it', async () => {
  const cycle = fc.record({
    quota: fc.nat(20),
    spent: fc.nat(30),
    carry_cycles: fc.constantFrom(0, 0, 1, 3),
  });
  await fc.assert(
    fc.property(fc.array(cycle, { minLength: 1, maxLength: 10 }), (cycles) => {
      const reaching = cycles.slice(firstReaching(cycles, cycles.length - 1));
      expect(withCarrying(reaching).at(-1)).toEqual(withCarrying(cycles).at(-1));
    }),
    SEEDED,
  );
});

test.for([
  ['2026-12-04', 5, '2026-12-05'],
  ['2026-12-05', 5, '2027-01-05'],
  ['2027-01-31', 30, '2027-02-28'],
  ['2026-12-29', null, '2027-01-08'],
] as const)('issued on %s with due day %s, an invoice is due on %s', ([issuedOn, day, due]) => {
  expect(dueDate(issuedOn, day)).toBe(due);
});

const rule = (code: string, percent: number, more = {}): TaxRule => ({
  code,
  percent: percent * 10_000,
  starts_on: null,
  effect: 'withheld',
  base: 'price',
  minimum: 0,
  minimum_group: null,
  ...more,
});
const amounts = (parts, terms = {}) =>
  computeTaxes(parts, {
    issuedOn: '2026-12-01',
    iss_percent: null,
    iss_withheld: false,
    overrides: new Map(),
    ...terms,
  }).map(({ amount }) => amount);

test('a group is waived at its minimum, and withheld whole a cent above it', () => {
  const rules = [
    rule('A', 1, { minimum: 1000, minimum_group: 'G' }),
    rule('B', 3, { minimum: 1000, minimum_group: 'G' }),
  ];
  expect(amounts([{ amount: 25_000, rules }])).toEqual([0, 0]);
  expect(amounts([{ amount: 25_017, rules }])).toEqual([250, 751]);
});

test('ISS lowers the base whether or not it is withheld, and may come from the profile', () => {
  const added = rule('CBS', 10, { effect: 'added', base: 'price_less_iss' });
  expect(amounts([{ amount: 10_000, rules: [added] }], { iss_percent: 50_000 })).toEqual([950]);
  expect(amounts([{ amount: 10_000, rules: [added, rule('ISS', 2)] }])).toEqual([200, 980]);
});

test("a discount under no profile still lowers a contract's base", () => {
  expect(
    amounts([
      { amount: 10_000, rules: [rule('A', 10)] },
      { amount: -4000, rules: [] },
    ]),
  ).toEqual([600]);
});
