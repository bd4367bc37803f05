import { clients } from '@shared/api/catalog/clients';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'clients',
  calls: clients,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('clients').select(['id', 'name as title', 'trading_name as detail']),
      ['name', 'trading_name', 'cnpj', 'cpf'],
    ),
};
