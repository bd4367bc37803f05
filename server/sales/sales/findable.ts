import { sales } from '@shared/api/sales/sales';
import { latestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'sale',
  calls: sales,
  find: (scope) =>
    latestMatches(
      scope,
      scope.db
        .selectFrom('sales')
        .innerJoin('clients', 'clients.id', 'sales.client_id')
        .select(['sales.id', 'sales.title', 'clients.name as detail'])
        .orderBy('sales.id', 'desc'),
      {
        table: 'sales',
        columns: ['title', 'sales_force_id'],
        related: (having) => ({ client_id: having('clients', 'name') }),
      },
    ),
};
