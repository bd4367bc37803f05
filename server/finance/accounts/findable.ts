import { accounts } from '@shared/api/finance/accounts';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'financial.accounts',
  calls: accounts,
  find: (scope) =>
    bestMatches(scope, scope.db.selectFrom('accounts').select(['id', 'name as title', 'bank as detail']), [
      'name',
      'bank',
      'bank_account',
    ]),
};
