import { orders } from '@shared/api/sales/orders';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'service.orders',
  calls: orders,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('orders')
        .innerJoin('providers', 'providers.id', 'orders.provider_id')
        .leftJoin('sales', 'sales.id', 'orders.sale_id')
        .leftJoin('clients', 'clients.id', 'sales.client_id')
        .select(['orders.id', 'orders.name as title', 'providers.name as detail']),
      ['orders.name', 'orders.id', 'orders.code', 'providers.name', 'clients.name'],
    ),
};
