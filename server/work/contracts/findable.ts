import { sql } from 'kysely';
import { contracts } from '@shared/api/work/contracts';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'contracts',
  calls: contracts,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('contracts')
        .innerJoin('contract_types as types', 'types.id', 'contracts.type_id')
        .leftJoin('products', 'products.id', 'contracts.product_id')
        .innerJoin('clients', 'clients.id', 'contracts.client_id')
        .select([
          'contracts.id',
          'clients.name as title',
          sql<string>`concat_ws(' · ', types.name, products.name)`.as('detail'),
        ]),
      ['clients.name', 'types.name', 'products.name'],
    ),
};
