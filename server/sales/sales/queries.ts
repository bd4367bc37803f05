import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { sales, type Sale, type SaleItem } from '@shared/api/sales/sales';
import { sumByCurrency } from '@shared/domain/pricing';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { present, presentLookup, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { isAmong, paginate, refine, type RowOf } from '../../db/lists';
import { loadCustomers } from '../../catalog/clients/customers';
import { describeDrift, presentLine } from '../lines';
import { loadCopies } from '../orders/copies';
import { loadDifferences } from './deals';

export async function readSaleItems(scope: Scope, saleIds: number[]): Promise<SaleItem[]> {
  const rows = await scope.db
    .selectFrom('sale_items')
    .leftJoin('providers', 'providers.id', 'sale_items.provider_id')
    .selectAll('sale_items')
    .select('providers.name as provider_name')
    .where(isAmong('sale_id', saleIds))
    .orderBy('sale_items.id')
    .execute();
  const copyFor = await loadCopies(scope, rows);
  return rows.map((row) => {
    const copy = copyFor(row);
    return {
      ...presentLine(row),
      sale_id: row.sale_id,
      provider: presentReference(row.provider_id, row.provider_name),
      service_order_item_id: copy?.id ?? null,
      service_order_id: copy?.service_order_id ?? null,
      difference: copy ? describeDrift(row, copy) : null,
    };
  });
}

const selectSales = (db: Db) =>
  db
    .selectFrom('sales')
    .innerJoin('sale_statuses as statuses', 'statuses.id', 'sales.status_id')
    .innerJoin('clients', 'clients.id', 'sales.client_id')
    .innerJoin('users', 'users.id', 'sales.author_id')
    .selectAll('sales')
    .select(['statuses.name', 'statuses.color', 'statuses.cancelled', 'users.name as author_name']);

async function presentSales(scope: Scope, rows: RowOf<typeof selectSales>[]): Promise<Sale[]> {
  const customers = await loadCustomers(scope, rows);
  const itemsOf = Map.groupBy(await readSaleItems(scope, idsOf(rows)), (item) => item.sale_id);
  const differences = await loadDifferences(scope, idsOf(rows));
  return rows.map((row) =>
    present(sales.show.response, row, {
      status: presentLookup({ ...row, id: row.status_id }),
      author: { id: row.author_id, name: row.author_name },
      client: found(customers.get(row.client_id)),
      datetime: toWallTime(row.sold_at, scope.zone),
      totals: sumByCurrency(itemsOf.get(row.id) ?? []),
      cancelled: row.cancelled === 1,
      crm_difference: differences.get(row.id)?.difference ?? null,
      differs_from_orders: itemsOf.get(row.id)?.some(({ difference }) => difference) ?? false,
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readSale(scope: Scope, id: number): Promise<Sale> {
  return found(
    (await presentSales(scope, await selectSales(scope.db).where('sales.id', '=', id).execute()))[0],
  );
}

export async function listSales(scope: Scope, query: Query<typeof sales.list>): Promise<Page<Sale>> {
  const differing = query.differs_from_crm ? [...(await loadDifferences(scope)).keys()] : undefined;
  const all = selectSales(scope.db);
  const matching = refine(differing ? all.where(isAmong('sales.id', differing)) : all, query, {
    search: ['sales.sales_force_id', 'sales.title', 'clients.name', 'statuses.name', 'users.name'],
    filters: {
      'sales.client_id': query.client_id,
      'sales.status_id': query.status_id,
      'sales.author_id': query.author_id,
    },
    sorts: {
      sales_force_id: 'sales.sales_force_id',
      title: { text: 'sales.title' },
      client: { text: 'clients.name' },
      status: 'statuses.position',
      author: { text: 'users.name' },
      updated_at: 'sales.updated_at',
      id: 'sales.id',
    },
    defaultSort: { key: 'updated_at', direction: 'desc' },
  });
  return paginate(matching, query, (rows) => presentSales(scope, rows));
}
