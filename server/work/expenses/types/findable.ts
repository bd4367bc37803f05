import { sql } from 'kysely';
import { expenseTypes } from '@shared/api/work/expense-types';
import { bestMatches, type Findable } from '../../../platform/search/matching';

export const findable: Findable = {
  kind: 'expense.type',
  calls: expenseTypes,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('expense_types').select(['id', 'name as title', sql<null>`null`.as('detail')]),
      ['name'],
    ),
};
