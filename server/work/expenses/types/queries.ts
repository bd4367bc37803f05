import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { ExpenseType, expenseTypes } from '@shared/api/work/expense-types';
import { presentStamps } from '../../../core/present';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { paginate, refine } from '../../../db/lists';

const presentType = (row: Row<'expense_types'>, zone: string): ExpenseType => ({
  id: row.id,
  name: row.name,
  active: row.active,
  kilometer_fare: row.fare && row.fare / 100,
  ...presentStamps(row, zone),
});

export async function readExpenseType(scope: Scope, id: number): Promise<ExpenseType> {
  return presentType(found(await findRecord(scope, 'expense_types', id)), scope.zone);
}

export function listExpenseTypes(
  { db, zone }: Scope,
  query: Query<typeof expenseTypes.list>,
): Promise<Page<ExpenseType>> {
  const rows = refine(db.selectFrom('expense_types').selectAll(), query, {
    search: ['name'],
    filters: { active: query.active },
    sorts: { name: { text: 'name' }, active: 'active', kilometer_fare: 'fare', id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentType(row, zone)));
}
