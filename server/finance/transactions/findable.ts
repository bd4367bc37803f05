import { transactions } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { latestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'transactions',
  calls: transactions,
  async find(scope) {
    const latest = scope.db
      .selectFrom('transactions')
      .select(['transactions.id', 'transactions.description as title', 'due_date as detail', 'amount'])
      .orderBy('transactions.id', 'desc');
    const matches = await latestMatches(scope, latest, {
      table: 'transactions',
      columns: ['description'],
      related: (having) => ({
        client_id: having('clients', 'name'),
        provider_id: having('providers', 'name'),
      }),
    });
    return matches.map(({ id, title, detail: due, amount }) => ({
      id,
      title,
      detail: `${formatDay(due)} · ${formatMoney(amount)}`,
    }));
  },
};
