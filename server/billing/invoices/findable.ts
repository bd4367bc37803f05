import { sql } from 'kysely';
import { invoices } from '@shared/api/billing/invoices';
import { bestMatches, type Findable } from '../../platform/search/matching';

const LATEST = 5000;

export const findable: Findable = {
  kind: 'billing',
  calls: invoices,
  find: (scope) => {
    const titled = scope.db
      .selectFrom('invoices')
      .select([
        'id',
        sql<string>`'Fatura nº ' || number`.as('title'),
        sql<string>`client_name || ' · ' || substr(month, 6) || '/' || substr(month, 1, 4)`.as('detail'),
      ]);
    const latest = scope.db.selectFrom(titled.as('titled')).selectAll().orderBy('id', 'desc');
    return bestMatches(scope, latest, ['titled.title', 'titled.detail'], LATEST);
  },
};
