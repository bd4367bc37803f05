export const CURRENCIES = ['BRL', 'USD', 'EUR'] as const;
export type Currency = (typeof CURRENCIES)[number];

/** Ten billion: thousands of such amounts still add up exactly. */
export const MOST_CENTS = 1e12;

export const CURRENCY_SYMBOLS: Record<Currency, string> = { BRL: 'R$', USD: 'US$', EUR: '€' };

const WITH_COMMA = /^([1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,(\d*))?$/;
const WITH_POINT = /^(\d*)\.(\d*)$/;

/**
 * A dot before exactly three digits groups thousands, as in Brazil, and any other lone dot is a decimal point.
 * In a number that takes three decimals or more, such as an exchange rate, a lone dot is always the point.
 */
const decimalForms = (places: number): RegExp[] =>
  places < 3 ? [WITH_COMMA, WITH_POINT] : [WITH_POINT, WITH_COMMA];

/**
 * Reads a typed number into a whole count of its last decimal place: `9,25` with 2 places is 925.
 * It works on the digits, because a float would turn 1,12 into 112.00000000000001.
 */
export function parseScaled(typed: string, places: number): number | null {
  const text = typed.replaceAll(/\s|R\$|US\$|€|%/gi, '');
  const digits = text.replace(/^[-+]/, '');
  const match = decimalForms(places)
    .map((form) => form.exec(digits))
    .find(Boolean);
  if (!match || !/\d/.test(digits)) return null;
  const [, whole = '', fraction = ''] = match;
  if (/[1-9]/.test(fraction.slice(places))) return null;
  const value = Number(whole.replaceAll('.', '') + fraction.padEnd(places, '0').slice(0, places));
  if (!Number.isSafeInteger(value)) return null;
  return text.startsWith('-') && value > 0 ? -value : value;
}

/** The reverse of `parseScaled`: 140050 with 2 places is `1.400,50`. */
export function formatScaled(value: number, places: number): string {
  const digits = String(Math.abs(value)).padStart(places + 1, '0');
  const whole = digits.slice(0, digits.length - places).replaceAll(/\B(?=(\d{3})+$)/g, '.');
  return `${value < 0 ? '-' : ''}${whole}${places > 0 ? `,${digits.slice(-places)}` : ''}`;
}

/** A number with at most that many decimals, as a whole count of its last place: 9.25 with 2 places is 925. */
export const toScaled = (value: number, places: number): number => Math.round(value * 10 ** places);

/** An exact division, rounded half up. Neither number is negative. */
export const halfUp = (dividend: bigint, divisor: bigint): number =>
  Number((dividend * 2n + divisor) / (2n * divisor));

/** `cents` times `part` over `whole`, rounded half up to the cent. None is negative. */
export const shareOf = (cents: number, part: number, whole: number): number =>
  halfUp(BigInt(cents) * BigInt(part), BigInt(whole));

/** `cents` times a scaled factor, rounded half up to the cent. Neither is negative. */
export const timesScaled = (cents: number, factor: number, places: number): number =>
  shareOf(cents, factor, 10 ** places);

export const formatMoney = (cents: number, currency: Currency = 'BRL'): string =>
  `${cents < 0 ? '-' : ''}${CURRENCY_SYMBOLS[currency]} ${formatScaled(Math.abs(cents), 2)}`;

/** For the figures that travel as decimal reais. */
export const formatReais = (reais: number): string => formatMoney(toScaled(reais, 2));

export const formatQuantity = (quantity: number): string =>
  formatScaled(toScaled(quantity, 2), 2).replace(/,?0{1,2}$/, '');

/**
 * `1,200` and `1.500` may be thousands or decimals. Where the mark is among `doubted`, this answers both, written so
 * that each has one reading: `1200` and `1,2000`. Otherwise it answers none.
 */
export function bothReadings(typed: string, doubted: string): string[] {
  const [, before, whole, mark, rest, after] =
    /^([^\d.,]*)([1-9]\d{0,2})([.,])(\d{3})([^\d.,:]*)$/.exec(typed) ?? [];
  if (!mark || !doubted.includes(mark)) return [];
  return [`${before}${whole}${rest}${after}`, `${before}${whole},${rest}0${after}`];
}
