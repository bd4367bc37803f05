import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { productModule, type ProductModule, type productModules } from '@shared/api/catalog/product-modules';
import { present, presentStamps } from '../../../core/present';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import type { Db } from '../../../db/database';
import { paginate, refine, type RowOf } from '../../../db/lists';

const selectModules = (db: Db) =>
  db
    .selectFrom('product_modules')
    .innerJoin('products', 'products.id', 'product_modules.product_id')
    .selectAll('product_modules')
    .select('products.name as product_name');

const presentModule = (row: RowOf<typeof selectModules>, zone: string): ProductModule =>
  present(productModule, row, {
    product: { id: row.product_id, name: row.product_name },
    ...presentStamps(row, zone),
  });

export async function readModule({ db, zone }: Scope, id: number): Promise<ProductModule> {
  const row = await selectModules(db).where('product_modules.id', '=', id).executeTakeFirst();
  return presentModule(found(row), zone);
}

export function listModules(
  { db, zone }: Scope,
  query: Query<typeof productModules.list>,
): Promise<Page<ProductModule>> {
  const modules = refine(selectModules(db), query, {
    search: ['products.name', 'product_modules.name'],
    pickerSearch: ['product_modules.name'],
    filters: { 'product_modules.product_id': query.product_id },
    sorts: {
      product: { text: 'products.name' },
      name: { text: 'product_modules.name' },
      created_at: 'product_modules.created_at',
      id: 'product_modules.id',
    },
    defaultSort: { key: 'product', direction: 'asc' },
  });
  return paginate(modules, query, (rows) => rows.map((row) => presentModule(row, zone)));
}
