import {
  categoryGroup,
  type categories,
  type Category,
  type CategoryGroup,
  type categoryGroups,
} from '@shared/api/finance/categories';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const presentGroup = (row: Row<'category_groups'>, zone: string): CategoryGroup =>
  present(categoryGroup, row, presentStamps(row, zone));

export async function readGroup(scope: Scope, id: number): Promise<CategoryGroup> {
  return presentGroup(found(await findRecord(scope, 'category_groups', id)), scope.zone);
}

export function listGroups(
  { db, zone }: Scope,
  query: Query<typeof categoryGroups.list>,
): Promise<Page<CategoryGroup>> {
  const matching = refine(db.selectFrom('category_groups').selectAll(), query, {
    search: ['name', 'description'],
    sorts: { name: { text: 'name' }, description: { text: 'description' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentGroup(row, zone)));
}

const selectCategories = (db: Db) =>
  db
    .selectFrom('categories')
    .innerJoin('category_groups', 'category_groups.id', 'categories.category_id')
    .selectAll('categories')
    .select('category_groups.name as group_name');

const presentCategory = (row: RowOf<typeof selectCategories>, zone: string): Category => ({
  ...presentGroup(row, zone),
  category_id: row.category_id,
  category: { id: row.category_id, name: row.group_name },
});

export async function readCategory({ db, zone }: Scope, id: number): Promise<Category> {
  return presentCategory(
    found(await selectCategories(db).where('categories.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export function listCategories(
  { db, zone }: Scope,
  query: Query<typeof categories.list>,
): Promise<Page<Category>> {
  const matching = refine(selectCategories(db), query, {
    search: ['categories.name', 'categories.description'],
    filters: { 'categories.category_id': query.category_id },
    sorts: {
      name: { text: 'categories.name' },
      description: { text: 'categories.description' },
      category: { text: 'category_groups.name' },
      id: 'categories.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentCategory(row, zone)));
}
