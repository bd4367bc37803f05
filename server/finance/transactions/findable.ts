import { transactions } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { bestMatches, type Findable } from '../../platform/search/matching';

/** The last ones entered. The list of transactions searches the rest. */
const LATEST = 3000;

export const findable: Findable = {
  kind: 'transactions',
  calls: transactions,
  async find(scope) {
    const latest = scope.db
      .selectFrom('transactions')
      .leftJoin('clients', 'clients.id', 'transactions.client_id')
      .leftJoin('providers', 'providers.id', 'transactions.provider_id')
      .select(['transactions.id', 'transactions.description as title', 'due_date as detail', 'amount'])
      .orderBy('transactions.id', 'desc');
    const matches = await bestMatches(
      scope,
      latest,
      ['transactions.description', 'clients.name', 'providers.name'],
      LATEST,
    );
    return matches.map(({ id, title, detail: due, amount }) => ({
      id,
      title,
      detail: `${formatDay(due)} · ${formatMoney(amount)}`,
    }));
  },
};
