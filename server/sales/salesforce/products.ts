// Reads a deal's products as a sale's items, whose totals add up to the deal's.
import * as v from 'valibot';
import { quantity as quantityField } from '@shared/api/core/commercial';
import { formatMoney, type Currency } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { invalid } from '../../core/refusals';
import type { OrgRecord } from './org';
import { centsAt, idOf, nameOf, textAt } from './values';

export interface Item {
  name: string;
  part_number?: string;
  currency: Currency;
  quantity: number;
  /** As listed. Only `amount` has the discounts. */
  unit_price: number;
  amount: number;
}

/** By their ids in Salesforce. */
export type Items = Record<string, Item>;

export const ITEM_FIELDS = [
  'Id',
  'OpportunityId',
  'Name',
  'Product2.Name',
  'ProductCode',
  'Quantity',
  'UnitPrice',
  'TotalPrice',
];

/** A discount line has a negative `amount`. One that cannot be read stops its whole sale, whose total would be wrong. */
function readItem(record: OrgRecord, currency: Currency): Item {
  // A line's own name begins with its opportunity's.
  const name = textAt(record, 'Product2.Name') ?? nameOf(record);
  const quantity = Number(record.Quantity);
  const total = Number(record.TotalPrice ?? Number(record.UnitPrice) * quantity);
  const cents = Number.isNaN(total) ? undefined : centsAt({ total: Math.abs(total) }, 'total');
  if (cents === undefined)
    throw invalid('unit_price', `O total de "${name}" não é um número, ou é grande demais`);
  const fits = v.is(quantityField, quantity);
  return {
    name: fits || total < 0 ? name : `${name} (quantidade: ${String(quantity).replace('.', ',')})`,
    part_number: textAt(record, 'ProductCode'),
    currency,
    quantity: fits ? quantity : 1,
    unit_price: centsAt(record, 'UnitPrice') ?? 0,
    amount: total < 0 ? -cents : cents,
  };
}

/** Lowers the amounts in proportion. Each takes its share of what is left, so no cent is lost. */
function spreadDiscount(items: Item[], discount: number): void {
  let [left, base] = [BigInt(discount), BigInt(sumOf(items, ({ amount }) => amount))];
  if (left > base) throw invalid('unit_price', 'Os descontos são maiores que os produtos');
  for (const item of items.filter(({ amount }) => amount > 0)) {
    const share = (left * BigInt(item.amount)) / base;
    [left, base] = [left - share, base - BigInt(item.amount)];
    item.amount -= Number(share);
  }
}

/** An opportunity with an amount and no products is one item, under its own id. */
export function readItems(opportunity: OrgRecord, currency: Currency): { items: Items; notes: string[] } {
  const products = opportunity.items as OrgRecord[];
  const whole = opportunity.Amount ? [{ ...opportunity, Quantity: 1, UnitPrice: opportunity.Amount }] : [];
  const lines = (products.length > 0 ? products : whole).map(
    (record) => [idOf(record), readItem(record, currency)] as const,
  );
  const items = Object.fromEntries(lines.filter(([, { amount }]) => amount >= 0));
  const discounts = lines.map(([, item]) => item).filter(({ amount }) => amount < 0);
  spreadDiscount(
    Object.values(items),
    sumOf(discounts, ({ amount }) => -amount),
  );
  const notes = discounts.map(
    ({ name, amount }) =>
      `O desconto "${name}", de ${formatMoney(-amount, currency)}, foi repartido entre os itens`,
  );
  return { items, notes };
}
