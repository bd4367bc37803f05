import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { products, type Product } from '@shared/api/catalog/products';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectProducts = (db: Db) =>
  db
    .selectFrom('products')
    .innerJoin('providers', 'providers.id', 'products.provider_id')
    .selectAll('products')
    .select('providers.name as provider_name');

const presentProduct = (row: RowOf<typeof selectProducts>, zone: string): Product =>
  present(products.show.response, row, {
    provider: { id: row.provider_id, name: row.provider_name },
    ...presentStamps(row, zone),
  });

export async function readProduct({ db, zone }: Scope, id: number): Promise<Product> {
  return presentProduct(
    found(await selectProducts(db).where('products.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export function listProducts(
  { db, zone }: Scope,
  query: Query<typeof products.list>,
): Promise<Page<Product>> {
  const rows = refine(selectProducts(db), query, {
    search: [
      'providers.name',
      'products.name',
      'products.description',
      'products.sku',
      'products.part_number',
      { unmasked: 'products.ncm' },
    ],
    pickerSearch: ['products.name', 'providers.name', 'products.part_number'],
    filters: { 'products.provider_id': query.provider_id },
    sorts: {
      name: { text: 'products.name' },
      provider: { text: 'providers.name' },
      description: { text: 'products.description' },
      ncm: 'products.ncm',
      sku: { text: 'products.sku' },
      part_number: { text: 'products.part_number' },
      id: 'products.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentProduct(row, zone)));
}
