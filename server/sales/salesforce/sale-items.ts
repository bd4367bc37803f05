// Writes a deal's items to its sale.
import { formatMoney } from '@shared/domain/money';
import { priceGiving, type UnitPrice } from '@shared/domain/unit-price';
import { deleteRecord, insertRecord, updateRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { lineColumns } from '../lines';
import { findCopy } from '../orders/copies';
import type { Item, Items } from './products';
import { changedSince, hasAny } from './step';

type ItemRow = Row<'sale_items'>;

const lockItems = ({ db }: Scope, saleId: number): Promise<ItemRow[]> =>
  db.selectFrom('sale_items').selectAll().where('sale_id', '=', saleId).orderBy('id').forUpdate().execute();

/** A quantity, its price and their currency only make sense together, so they are never written apart. */
const figuresOf = ({
  currency,
  quantity,
  unit_price,
  amount,
}: Item): Pick<Item, 'currency' | 'quantity'> & { unit_price: UnitPrice } => ({
  currency,
  quantity,
  unit_price: priceGiving(amount, quantity, { cents: unit_price, fraction: 0 }),
});

/** A cost typed in another currency says nothing of the item in this one. */
const costAfter = (row: ItemRow, { currency }: Item): { unit_cost_price?: null } =>
  row.currency === currency ? {} : { unit_cost_price: null };

const addItem = (scope: Scope, sale_id: number, [sales_force_id, item]: [string, Item]): Promise<ItemRow> =>
  insertRecord(scope, 'sale_items', {
    ...lineColumns({ ...item, ...figuresOf(item) }),
    sale_id,
    sales_force_id,
  });

async function changeItem(scope: Scope, row: ItemRow, item: Item, last: Item | undefined): Promise<void> {
  const { name, part_number, ...figures } = changedSince(last, item);
  const keepsName = row.name !== last?.name || (await findCopy(scope, row));
  const changes = {
    name: keepsName ? undefined : name,
    part_number,
    ...(hasAny(figures) && { ...figuresOf(item), ...costAfter(row, item) }),
  };
  await updateRecord(scope, 'sale_items', row.id, lineColumns(changes, row));
}

/** An ordered item stays, since it still costs, but is no longer charged for. Returns what someone should know of it. */
async function dropItem(scope: Scope, row: ItemRow): Promise<string[]> {
  const gone = `O item "${row.name}" saiu do Salesforce`;
  if (await findCopy(scope, row)) {
    await updateRecord(
      scope,
      'sale_items',
      row.id,
      lineColumns({ unit_price: { cents: 0, fraction: 0 } }, row),
    );
    return [`${gone}. Como está em um pedido, ficou na venda com valor zero`];
  }
  await deleteRecord(scope, 'sale_items', row.id);
  const cost = formatMoney(row.amount_cost_price, row.currency);
  return row.cost_known ? [`${gone} e foi removido, com o seu custo de ${cost}`] : [];
}

/** When a deal's bare amount gives way to a single product, they are the same thing, and its cost stays. */
async function becomeProduct(
  scope: Scope,
  row: ItemRow,
  [sales_force_id, item]: [string, Item],
): Promise<void> {
  const unit_cost_price = row.cost_known ? priceGiving(row.amount_cost_price, item.quantity) : null;
  const line = lineColumns({ ...item, ...figuresOf(item), unit_cost_price, ...costAfter(row, item) }, row);
  await updateRecord(scope, 'sale_items', row.id, { ...line, sales_force_id });
}

/** Writes what changed since `last`. Returns notes for the summary. */
export async function saveItems(
  scope: Scope,
  { saleId, dealId }: { saleId: number; dealId: string },
  items: Items,
  last: Items,
): Promise<string[]> {
  const rows = await lockItems(scope, saleId);
  const rowOf = (id: string): ItemRow | undefined => rows.find((row) => row.sales_force_id === id);
  const entries = Object.entries(items);
  const [only, second] = entries;
  const whole = last[dealId] && rowOf(dealId);
  if (whole && only && !second && !rowOf(only[0])) {
    await becomeProduct(scope, whole, only);
    return [];
  }

  for (const [id, item] of entries) {
    if (!hasAny(changedSince(last[id], item))) continue;
    const row = rowOf(id);
    if (row) await changeItem(scope, row, item, last[id]);
    else await addItem(scope, saleId, [id, item]);
  }
  const notes: string[] = [];
  for (const row of rows) {
    const id = row.sales_force_id;
    // The bare amount never stands beside products, however long ago they came.
    const isGone = id && !items[id] && (last[id] ?? id === dealId);
    if (isGone) notes.push(...(await dropItem(scope, row)));
  }
  return notes;
}

/** Leaves the sale with the deal's items and figures, whatever was done to it here. Their costs stay. */
export async function replaceItems(scope: Scope, saleId: number, items: Items): Promise<void> {
  const missing = new Map(Object.entries(items));
  const rows = await lockItems(scope, saleId);
  const linked = new Set(rows.map((row) => row.sales_force_id));
  for (const row of rows) {
    // An item typed here is the deal's product that has its part number.
    const isSame = ([id, { part_number }]: [string, Item]): boolean =>
      row.sales_force_id ? id === row.sales_force_id : !linked.has(id) && part_number === row.part_number;
    const [sales_force_id, item] = [...missing].find(isSame) ?? [];
    if (sales_force_id && item) {
      missing.delete(sales_force_id);
      await updateRecord(scope, 'sale_items', row.id, {
        ...lineColumns({ ...figuresOf(item), ...costAfter(row, item) }, row),
        sales_force_id,
      });
    } else await dropItem(scope, row);
  }
  for (const entry of missing) await addItem(scope, saleId, entry);
}
