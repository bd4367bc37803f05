import * as v from 'valibot';
import { quantity as quantityField } from '@shared/api/core/commercial';
import type { Currency } from '@shared/domain/money';
import { lineAmount } from '@shared/domain/pricing';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lineColumns } from '../lines';
import type { OrgRecord } from './org';
import { changedSince, hasAny } from './step';
import { centsAt, idOf, nameOf, textAt } from './values';

interface Item {
  name: string;
  part_number?: string;
  currency: Currency;
  quantity: number;
  unit_price: number;
  amount: number;
}

/** By their ids in Salesforce. */
export type Items = Record<string, Item>;

export const ITEM_FIELDS = [
  'Id',
  'OpportunityId',
  'Name',
  'ProductCode',
  'Quantity',
  'UnitPrice',
  'TotalPrice',
];

/** An item that cannot be read stops its whole sale, whose total would otherwise be wrong. */
function readItem(record: OrgRecord, currency: Currency): Item {
  const name = nameOf(record);
  const [quantity, price] = [record.Quantity, centsAt(record, 'UnitPrice')];
  if (typeof quantity !== 'number' || !v.is(quantityField, quantity))
    throw invalid('quantity', `A quantidade de "${name}" deve ser maior que zero, com até 2 casas decimais`);
  if (price === undefined)
    throw invalid('unit_price', `O preço de "${name}" está em branco, é negativo ou é grande demais`);
  const listed = lineAmount(price, quantity);
  // Only the total has the discount.
  const amount = centsAt(record, 'TotalPrice') ?? listed;
  const unit_price = amount === listed ? price : Math.round(amount / quantity);
  return { name, part_number: textAt(record, 'ProductCode'), currency, quantity, unit_price, amount };
}

/** An opportunity with an amount and no products is one item. */
export function readItems(opportunity: OrgRecord, currency: Currency): Items {
  const products = opportunity.items as OrgRecord[];
  const whole = opportunity.Amount ? [{ ...opportunity, Quantity: 1, UnitPrice: opportunity.Amount }] : [];
  return Object.fromEntries(
    (products.length > 0 ? products : whole).map((record) => [idOf(record), readItem(record, currency)]),
  );
}

/** Returns what was left as it is, and why. */
export async function saveItems(scope: Scope, sale_id: number, items: Items, last: Items): Promise<string[]> {
  const notes: string[] = [];
  const rows = await scope.db
    .selectFrom('sale_items')
    .selectAll()
    .where('sale_id', '=', sale_id)
    .forUpdate()
    .execute();

  for (const [sales_force_id, item] of Object.entries(items)) {
    const { amount, ...changes } = changedSince(last[sales_force_id], item);
    if (amount === undefined && !hasAny(changes)) continue;
    const stored = rows.find((row) => row.sales_force_id === sales_force_id);
    if (stored?.service_order_item_id) {
      notes.push(`O item "${stored.name}" mudou no Salesforce, mas já está em um pedido e ficou como estava`);
      continue;
    }
    const line = lineColumns(stored ? changes : item, stored);
    if (line.unit_price === item.unit_price && line.quantity / 100 === item.quantity)
      line.amount = item.amount;
    if (stored) await updateRecord(scope, 'sale_items', stored.id, line);
    else await insertRecord(scope, 'sale_items', { ...line, sale_id, sales_force_id });
  }

  for (const row of rows) {
    const gone = row.sales_force_id && !items[row.sales_force_id] && last[row.sales_force_id];
    if (!gone) continue;
    const edited =
      row.type !== 'P' || row.unit_cost_price > 0 || row.name !== gone.name || row.amount !== gone.amount;
    if (row.service_order_item_id || edited) {
      const why = row.service_order_item_id ? 'já está em um pedido' : 'foi alterado aqui';
      notes.push(`O item "${row.name}" saiu do Salesforce, mas ${why} e foi mantido`);
    } else await deleteRecord(scope, 'sale_items', row.id);
  }
  return notes;
}
