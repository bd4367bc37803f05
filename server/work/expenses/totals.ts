import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../core/scope';
import { isVisibleExpense } from './access';

/** On `activities`: the cents of its expenses that the caller may see. */
export const activityExpenses = (scope: Scope): RawBuilder<number> =>
  sql`(select coalesce(sum(expenses.amount), 0) from expenses
    where expenses.activity_id = activities.id and ${isVisibleExpense(scope)})`;
