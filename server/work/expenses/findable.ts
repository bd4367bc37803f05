import { expenses } from '@shared/api/work/expenses';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { latestMatches, type Findable } from '../../platform/search/matching';
import { isVisibleExpense } from './access';

export const findable: Findable = {
  kind: 'expenses',
  calls: expenses,
  async find(scope) {
    const visible = scope.db
      .selectFrom('expenses')
      .innerJoin('users', 'users.id', 'expenses.user_id')
      .select(['expenses.id', 'expenses.description as title', 'users.name as detail', 'day', 'amount'])
      .where(isVisibleExpense(scope))
      .orderBy('expenses.id', 'desc');
    const matches = await latestMatches(scope, visible, { table: 'expenses', columns: ['description'] });
    return matches.map(({ id, title, detail, day, amount }) => ({
      id,
      title,
      detail: [formatDay(day), formatMoney(amount), detail].join(' · '),
    }));
  },
};
