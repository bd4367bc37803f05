import { sql } from 'kysely';
import { paymentMethods } from '@shared/api/catalog/payment-methods';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'payment.methods',
  calls: paymentMethods,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('payment_methods').select(['id', 'name as title', sql<null>`null`.as('detail')]),
      ['name'],
    ),
};
