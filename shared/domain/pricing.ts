// What an item costs. Prices are cents; quantities and percentages have at most two decimals.
import { CURRENCIES, timesScaled, toScaled, type Currency } from './money';
import { sumOf } from './rows';
import { priceGiving, withSurcharge, type UnitPrice } from './unit-price';

export const TAXES = { tax_iss: 'ISS', tax_icms: 'ICMS', tax_ipi: 'IPI', tax_cofins: 'COFINS' } as const;
export type Tax = keyof typeof TAXES;

export const lineAmount = (unitPrice: number, quantity: number): number =>
  timesScaled(unitPrice, toScaled(quantity, 2), 2);

export const percentOf = (cents: number, percent: number): number =>
  timesScaled(cents, toScaled(percent, 2), 4);

export interface QuotedFigures {
  amount: number;
  taxes: Record<Tax, number>;
  /** IPI is added on top; the other taxes are inside the price. */
  total: number;
}

type Quoted = { item_amount: number; quantity: number } & Record<Tax, number>;

export function quotedFigures(item: Quoted): QuotedFigures {
  const amount = lineAmount(item.item_amount, item.quantity);
  const taxes = {
    tax_iss: percentOf(amount, item.tax_iss),
    tax_icms: percentOf(amount, item.tax_icms),
    tax_ipi: percentOf(amount, item.tax_ipi),
    tax_cofins: percentOf(amount, item.tax_cofins),
  };
  return { amount, taxes, total: amount + taxes.tax_ipi };
}

/** What one unit of a quoted item costs, IPI included. */
export const quotedUnitCost = (item: Quoted): UnitPrice =>
  priceGiving(quotedFigures(item).total, item.quantity, withSurcharge(item.item_amount, item.tax_ipi));

export interface Money {
  currency: Currency;
  amount: number;
}

/** One sum for each currency present, reais first: currencies are never added together. */
export const sumByCurrency = (amounts: Money[]): Money[] =>
  CURRENCIES.flatMap((currency) => {
    const own = amounts.filter((money) => money.currency === currency);
    return own.length > 0 ? { currency, amount: sumOf(own, ({ amount }) => amount) } : [];
  });
