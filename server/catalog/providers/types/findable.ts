import { sql } from 'kysely';
import { providerTypes } from '@shared/api/catalog/provider-types';
import { bestMatches, type Findable } from '../../../platform/search/matching';

export const findable: Findable = {
  kind: 'provider.types',
  calls: providerTypes,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('provider_types').select(['id', 'name as title', sql<null>`null`.as('detail')]),
      ['name'],
    ),
};
