import { sql, type NotNull } from 'kysely';
import { knownCosts } from '@shared/api/core/commercial';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { orders, type Order } from '@shared/api/sales/orders';
import { sumByCurrency } from '@shared/domain/pricing';
import { idsOf } from '@shared/domain/rows';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { containsWord, everyWord, isAmong, paginateLong, refine, type RowOf } from '../../db/lists';
import { loadCustomers } from '../../catalog/clients/customers';
import { describeDrift, presentLine } from '../lines';

export async function readOrderItems({ db }: Scope, orderIds: number[]): Promise<Order['items']> {
  const copies = db.selectFrom('order_items').where(isAmong('service_order_id', orderIds));
  const rows = await copies.selectAll().orderBy('id').execute();
  const sold = await copies
    .innerJoin('sale_items', 'sale_items.service_order_item_id', 'order_items.id')
    .innerJoin('orders', 'orders.id', 'order_items.service_order_id')
    .innerJoin('order_statuses as statuses', 'statuses.id', 'orders.status_id')
    .where('statuses.cancelled', '=', 0)
    .selectAll('sale_items')
    .execute();
  const originals = new Map(sold.map((item) => [item.service_order_item_id, item]));
  return rows.map((row) => {
    const original = originals.get(row.id);
    return {
      ...presentLine(row),
      service_order_id: row.service_order_id,
      sale_item_id: row.sale_item_id,
      difference: original ? describeDrift(original, row) : null,
    };
  });
}

const selectOrders = (db: Db) =>
  db
    .selectFrom('orders')
    .leftJoin('order_statuses as statuses', 'statuses.id', 'orders.status_id')
    .leftJoin('users', 'users.id', 'orders.user_id')
    .leftJoin('providers', 'providers.id', 'orders.provider_id')
    .leftJoin('payment_methods as methods', 'methods.id', 'orders.payment_method_id')
    .leftJoin('companies', 'companies.id', 'orders.billing_company_id')
    .leftJoin('sales', 'sales.id', 'orders.sale_id')
    .leftJoin('sale_statuses', 'sale_statuses.id', 'sales.status_id')
    .leftJoin('clients', 'clients.id', 'sales.client_id')
    .selectAll('orders')
    .select(['statuses.name as status_name', 'statuses.color', 'users.name as user_name'])
    .select(['providers.name as provider_name', 'providers.cnpj', 'providers.notes'])
    .select(['methods.name as method_name', 'companies.name as company_name'])
    .select(['sales.title as sale_title', 'sales.sales_force_id', 'sales.client_id'])
    .select(['statuses.cancelled', 'sale_statuses.cancelled as sale_cancelled'])
    .$narrowType<{ status_name: NotNull; user_name: NotNull; provider_name: NotNull }>();

async function presentOrders(scope: Scope, rows: RowOf<typeof selectOrders>[]): Promise<Order[]> {
  const customers = await loadCustomers(scope, rows);
  const itemsOf = Map.groupBy(await readOrderItems(scope, idsOf(rows)), (item) => item.service_order_id);
  return rows.map((row) => {
    const client = customers.get(row.client_id);
    const items = itemsOf.get(row.id) ?? [];
    return present(orders.show.response, row, {
      status: { id: row.status_id, name: row.status_name, color: row.color },
      user: { id: row.user_id, name: row.user_name },
      provider: { id: row.provider_id, name: row.provider_name, cnpj: row.cnpj, notes: row.notes },
      paymentMethod: presentReference(row.payment_method_id, row.method_name),
      billingCompany: presentReference(row.billing_company_id, row.company_name),
      sale:
        client && row.sale_id
          ? { id: row.sale_id, title: row.sale_title ?? '', sales_force_id: row.sales_force_id, client }
          : null,
      deliveryAddress: client?.address ?? null,
      items,
      costs: sumByCurrency(knownCosts(items)),
      cancelled: row.cancelled === 1,
      outlives_sale: row.sale_cancelled === 1 && row.cancelled === 0,
      ...presentStamps(row, scope.zone),
    });
  });
}

export async function readOrder(scope: Scope, id: number): Promise<Order> {
  return found(
    (await presentOrders(scope, await selectOrders(scope.db).where('orders.id', '=', id).execute()))[0],
  );
}

export function listOrders(scope: Scope, query: Query<typeof orders.list>): Promise<Page<Order>> {
  const sought = everyWord(query.search, (word) => [
    sql`cast(orders.id as text) = ${word.replace('#', '')}`,
    ...['orders.name', 'orders.code', 'clients.name', 'providers.name'].map((column) =>
      containsWord(column, word),
    ),
  ]);
  const matching = refine(selectOrders(scope.db).where(sought), query, {
    filters: {
      'orders.status_id': query.status_id,
      'orders.provider_id': query.provider_id,
      'orders.sale_id': query.sale_id,
    },
    sorts: {
      id: 'orders.id',
      type: 'orders.type',
      name: { text: 'orders.name' },
      provider: { text: 'providers.name' },
      status: 'statuses.position',
      created_at: 'orders.created_at',
    },
    defaultSort: { key: 'id', direction: 'desc' },
  });
  return paginateLong(scope.db, matching, query, (rows) => presentOrders(scope, rows));
}
