import { sql } from 'kysely';
import { licenses } from '@shared/api/catalog/licenses';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'licenses',
  calls: licenses,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('licenses')
        .innerJoin('products', 'products.id', 'licenses.product_id')
        .innerJoin('product_modules as modules', 'modules.id', 'licenses.module_id')
        .innerJoin('clients', 'clients.id', 'licenses.client_id')
        .select([
          'licenses.id',
          sql<string>`products.name || ' · ' || modules.name`.as('title'),
          'clients.name as detail',
        ]),
      ['products.name', 'modules.name', 'clients.name'],
    ),
};
