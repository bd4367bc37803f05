import { sql, type Expression, type SqlBool } from 'kysely';
import { findRecord } from '../../core/records';
import { forbidden, found } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';

/** On `expenses`: one's own; `list_team_expenses` adds those of one's teams, and `list_expenses` everyone's. */
export function isVisibleExpense(scope: Scope): Expression<SqlBool> {
  if (!scope.actor || can(scope, 'list_expenses')) return sql`1 = 1`;
  const { id } = scope.actor;
  if (!can(scope, 'list_team_expenses')) return sql`expenses.user_id = ${id}`;
  return sql`(expenses.user_id = ${id} or expenses.user_id in (
    select user_id from team_users where team_id in (select team_id from team_users where user_id = ${id})))`;
}

export async function assertExpenseAccess(scope: Scope, id: number): Promise<void> {
  const visible = scope.db
    .selectFrom('expenses')
    .select('id')
    .where('id', '=', id)
    .where(isVisibleExpense(scope));
  if (await visible.executeTakeFirst()) return;
  found(await findRecord(scope, 'expenses', id));
  throw forbidden();
}
