import { sql } from 'kysely';
import { orders } from '@shared/api/sales/orders';
import { recordNumber } from '@shared/domain/search';
import { latestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'service.orders',
  calls: orders,
  find: (scope) =>
    latestMatches(
      scope,
      scope.db
        .selectFrom('orders')
        .innerJoin('providers', 'providers.id', 'orders.provider_id')
        .select(['orders.id', 'orders.name as title', 'providers.name as detail'])
        .orderBy('orders.id', 'desc'),
      {
        table: 'orders',
        columns: ['name', 'code'],
        related: (having, word) => ({
          id: sql`select id from orders where id = ${recordNumber(word)}`,
          provider_id: having('providers', 'name'),
          sale_id: sql`select id from sales where client_id in (${having('clients', 'name')})`,
        }),
      },
    ),
};
