// A deal's own sale, as Salesforce makes for every won one, must give way before the deal is billed by the month.
import { findRecord, lockRecord, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { findSalesOfDeals } from '../../sales/sales/deals';

async function assertUnused({ db }: Scope, { id, title }: Row<'sales'>): Promise<void> {
  if (await db.selectFrom('transactions').select('id').where('sale_id', '=', id).executeTakeFirst())
    throw conflict(
      `A venda "${title}" já tem contas a receber. Remova-as antes, ou o cliente pagaria duas vezes.`,
    );
  const order = await db
    .selectFrom('orders')
    .innerJoin('order_statuses as statuses', 'statuses.id', 'orders.status_id')
    .select('orders.id')
    .where('sale_id', '=', id)
    .where('statuses.cancelled', '=', 0)
    .executeTakeFirst();
  if (order) throw conflict(`A venda "${title}" tem o pedido ${order.id}. Cancele-o antes.`);
}

async function cancel(scope: Scope, sale: Row<'sales'>): Promise<void> {
  const status = await scope.db
    .selectFrom('sale_statuses')
    .select('id')
    .where('cancelled', '=', 1)
    .orderBy('position')
    .executeTakeFirst();
  if (!status) throw conflict(`Não há status de venda cancelada. Remova a venda "${sale.title}" antes.`);
  await updateRecord(scope, 'sales', sale.id, { status_id: status.id });
}

export async function retireOwnSales(
  scope: Scope,
  deal: Row<'opportunities'>,
  mayCancel: boolean,
): Promise<void> {
  const linked = await scope.db
    .selectFrom('sales')
    .select('id')
    .where('opportunity_id', '=', deal.id)
    .execute();
  const typed = deal.sales_force_id ? await findSalesOfDeals(scope, [deal.sales_force_id]) : [];
  for (const id of new Set([...linked, ...typed].map((sale) => sale.id))) {
    const sale = await lockRecord(scope, 'sales', id);
    await assertUnused(scope, sale);
    if ((await findRecord(scope, 'sale_statuses', sale.status_id))?.cancelled) continue;
    if (!mayCancel)
      throw conflict(`Esta oportunidade já virou a venda "${sale.title}". Cancele-a para faturar por mês.`);
    await cancel(scope, sale);
  }
}
