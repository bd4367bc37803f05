// A sale's item and its copy in an order. A cancelled order keeps its copies, but holds no item.
import { FIGURES_CHANGED } from '@shared/api/core/saving';
import { findRecord, lockRecord, missingReference, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { copyOf, describeDrift } from '../lines';

type SaleItemRow = Row<'sale_items'>;

/** Gives each item's copy, if it is in an order that is not cancelled. */
export async function loadCopies(
  { db }: Scope,
  items: SaleItemRow[],
): Promise<(item: SaleItemRow) => Row<'order_items'> | undefined> {
  const ids = items.map(({ service_order_item_id }) => service_order_item_id);
  const copies = await db
    .selectFrom('order_items')
    .innerJoin('orders', 'orders.id', 'order_items.service_order_id')
    .innerJoin('order_statuses as statuses', 'statuses.id', 'orders.status_id')
    .selectAll('order_items')
    .where(isAmong('order_items.id', ids))
    .where('statuses.cancelled', '=', 0)
    .execute();
  const byId = new Map<number | null, Row<'order_items'>>(copies.map((copy) => [copy.id, copy]));
  return (item) => byId.get(item.service_order_item_id);
}

export const findCopy = async (scope: Scope, item: SaleItemRow): Promise<Row<'order_items'> | undefined> =>
  (await loadCopies(scope, [item]))(item);

/** Makes `copyId` the one copy that holds the item. */
export async function linkCopy(scope: Scope, item: SaleItemRow, copyId: number): Promise<void> {
  const holder = await findCopy(scope, item);
  if (holder && holder.id !== copyId) throw conflict(`O item "${item.name}" já está em outro pedido.`);
  if (!(await findRecord(scope, 'order_items', copyId))) throw missingReference('service_order_item_id');
  await updateRecord(scope, 'sale_items', item.id, { service_order_item_id: copyId });
  await updateRecord(scope, 'order_items', copyId, { sale_item_id: item.id });
}

/** For an order that is no longer cancelled. Refuses if another has taken one of its items meanwhile. */
export async function retakeItems(scope: Scope, orderId: number): Promise<void> {
  const copies = await scope.db
    .selectFrom('order_items')
    .select(['id', 'sale_item_id'])
    .where('service_order_id', '=', orderId)
    .orderBy('sale_item_id')
    .execute();
  for (const { id, sale_item_id } of copies)
    if (sale_item_id) await linkCopy(scope, await lockRecord(scope, 'sale_items', sale_item_id), id);
}

/** Copies one side over the other. `shown` is the difference that the person saw. */
export async function matchCopy(
  scope: Scope,
  saleItemId: number | null,
  { changing, shown }: { changing: 'sale' | 'order'; shown: string },
): Promise<void> {
  const item = saleItemId ? await lockRecord(scope, 'sale_items', saleItemId) : undefined;
  const held = item && (await findCopy(scope, item));
  if (!held) throw conflict('Este item não está mais na venda e no pedido.');
  const copy = await lockRecord(scope, 'order_items', held.id);
  const difference = describeDrift(item, copy);
  if (difference && difference !== shown)
    throw conflict(
      `O item mudou, e nada foi gravado. Confira e confirme de novo.\n${difference}`,
      FIGURES_CHANGED,
    );
  if (changing === 'sale') await updateRecord(scope, 'sale_items', item.id, copyOf(copy));
  else await updateRecord(scope, 'order_items', copy.id, copyOf(item));
}
