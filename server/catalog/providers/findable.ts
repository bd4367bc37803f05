import { providers } from '@shared/api/catalog/providers';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'providers',
  calls: providers,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('providers')
        .leftJoin('provider_types as types', 'types.id', 'providers.type_id')
        .select(['providers.id', 'providers.name as title', 'types.name as detail']),
      ['providers.name', 'cnpj'],
    ),
};
