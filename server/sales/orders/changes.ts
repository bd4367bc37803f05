import type { Body } from '@shared/api/core/endpoint';
import { knownCosts } from '@shared/api/core/commercial';
import { FIRST_ORDER_STATUS, type orders } from '@shared/api/sales/orders';
import { deleteWithFiles } from '../../core/files';
import {
  findRecord,
  insertRecord,
  lockRecord,
  missingReference,
  updateRecord,
  type NewRecord,
} from '../../core/records';
import { conflict, forbidden } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { copyOf, presentLine } from '../lines';
import { linkCopy, retakeItems } from './copies';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';

export const OF_ORDER = { table: 'orders', column: 'service_order_id', param: 'orderId' } as const;

export async function createOrder(scope: Scope, fields: Body<typeof orders.create>): Promise<number> {
  if (fields.sale_id && !can(scope, 'sale.show')) throw forbidden();
  const sale = fields.sale_id ? await findRecord(scope, 'sales', fields.sale_id) : undefined;
  if (sale && (await findRecord(scope, 'sale_statuses', sale.status_id))?.cancelled)
    throw conflict('Esta venda está cancelada, e não aceita novos pedidos.');
  const [name, user_id] = [fields.name ?? sale?.title, fields.user_id ?? sale?.author_id];
  if (name === undefined || user_id === undefined) throw missingReference('sale_id');
  return (await insertRecord(scope, 'orders', { ...fields, name, user_id, status_id: FIRST_ORDER_STATUS }))
    .id;
}

export async function orderFromSale(
  scope: Scope,
  saleId: number,
  { items: ids, confirmed, ...fields }: Body<typeof orders.fromSale>,
): Promise<number> {
  const sale = await lockRecord(scope, 'sales', saleId);
  const items = await scope.db
    .selectFrom('sale_items')
    .selectAll()
    .where('sale_id', '=', sale.id)
    .where(isAmong('id', ids))
    .orderBy('id')
    .forUpdate()
    .execute();
  if (items.length < ids.length) throw missingReference('items');
  assertConfirmed(confirmed, moneyFigures('cost', 'Custo', knownCosts(items.map(presentLine))));
  const service_order_id = await createOrder(scope, { ...fields, sale_id: sale.id });
  for (const item of items) {
    const copy = await insertRecord(scope, 'order_items', { ...copyOf(item), service_order_id });
    await linkCopy(scope, item, copy.id);
  }
  return service_order_id;
}

export async function updateOrder(
  scope: Scope,
  id: number,
  fields: Partial<NewRecord<'orders'>>,
): Promise<void> {
  const isCancelled = async ({ status_id }: { status_id: number }): Promise<boolean> =>
    Boolean((await findRecord(scope, 'order_statuses', status_id))?.cancelled);
  const before = await lockRecord(scope, 'orders', id);
  const after = await updateRecord(scope, 'orders', id, fields);
  if ((await isCancelled(before)) && !(await isCancelled(after))) await retakeItems(scope, id);
}

/** The sale's items that it held can be ordered again. */
export async function deleteOrder(scope: Scope, id: number): Promise<void> {
  const files = await scope.db
    .selectFrom('order_attachments')
    .select('file_id')
    .where('service_order_id', '=', id)
    .execute();
  const fileIds = files.map(({ file_id }) => file_id);
  await deleteWithFiles(scope, 'orders', id, fileIds);
}
