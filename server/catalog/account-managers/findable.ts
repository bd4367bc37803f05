import { accountManagers } from '@shared/api/catalog/account-managers';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'account.managers',
  calls: accountManagers,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('account_managers as managers')
        .innerJoin('users', 'users.id', 'managers.user_id')
        .leftJoin('clients', 'clients.id', 'managers.client_id')
        .select(['managers.id', 'users.name as title', 'clients.name as detail']),
      ['users.name', 'clients.name'],
    ),
};
