import { sales } from '@shared/api/sales/sales';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'sale',
  calls: sales,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('sales')
        .innerJoin('clients', 'clients.id', 'sales.client_id')
        .select(['sales.id', 'sales.title', 'clients.name as detail']),
      ['sales.title', 'sales.sales_force_id', 'clients.name'],
    ),
};
