// A unit price need not be a whole number of cents: 300 units may cost R$ 1.000,00 in all.
import { CURRENCY_SYMBOLS, formatScaled, toScaled, type Currency } from './money';

export interface UnitPrice {
  /** Rounded half up. This is what forms and the API show. */
  cents: number;
  /** What the rounding took away, in billionths of a cent. Negative where it added. */
  fraction: number;
}

const PLACES = 9;
const BILLION = 10n ** BigInt(PLACES);

const divideHalfUp = (value: bigint, by: bigint): bigint => (value * 2n + by) / (2n * by);
const hundredthsOf = (quantity: number): bigint => BigInt(toScaled(quantity, 2));
const billionthsOf = ({ cents, fraction }: UnitPrice): bigint => BigInt(cents) * BILLION + BigInt(fraction);

function fromBillionths(exact: bigint): UnitPrice {
  const cents = divideHalfUp(exact, BILLION);
  return { cents: Number(cents), fraction: Number(exact - cents * BILLION) };
}

/** Rounded half up to the cent. */
export const totalAt = (price: UnitPrice, quantity: number): number =>
  Number(divideHalfUp(billionthsOf(price) * hundredthsOf(quantity), 100n * BILLION));

/** The unit price at which a quantity comes to this total: `stated`, if it does. */
export function priceGiving(total: number, quantity: number, stated?: UnitPrice): UnitPrice {
  if (stated && totalAt(stated, quantity) === total) return stated;
  return fromBillionths(divideHalfUp(BigInt(total) * 100n * BILLION, hundredthsOf(quantity)));
}

export const withSurcharge = (cents: number, percent: number): UnitPrice =>
  fromBillionths((BigInt(cents) * BILLION * (10_000n + hundredthsOf(percent))) / 10_000n);

/** A form shows only the cents, so a price that comes back with the same ones has not changed. */
export const priceAsTyped = (cents: number, stored: UnitPrice | null | undefined): UnitPrice =>
  cents === stored?.cents ? stored : { cents, fraction: 0 };

/** With as few decimals as still multiply out to the line's total: `0,345`. */
export function formatUnitPrice(price: UnitPrice, quantity: number, currency?: Currency): string {
  const shortened = Array.from({ length: PLACES + 1 }, (_, places) => {
    const step = 10n ** BigInt(PLACES - places);
    return divideHalfUp(billionthsOf(price), step) * step;
  });
  const total = totalAt(price, quantity);
  const exact = shortened.find((each) => totalAt(fromBillionths(each), quantity) === total) ?? 0n;
  const decimals = String(exact % BILLION)
    .padStart(PLACES, '0')
    .replace(/0+$/, '');
  const figure = formatScaled(Number(exact / BILLION), 2) + decimals;
  return currency ? `${CURRENCY_SYMBOLS[currency]} ${figure}` : figure;
}
