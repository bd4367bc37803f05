import { sql } from 'kysely';
import { invoices } from '@shared/api/billing/invoices';
import { wordsOf } from '../../db/lists';
import { matchesLongSearch } from '../../db/long-search';
import { bestMatches, type Findable } from '../../platform/search/matching';

/** Whether it can be nowhere in an invoice's title or month. */
const isOfName = (word: string): boolean =>
  /[a-z]{2}/.test(word) && !/\d/.test(word) && !'fatura'.includes(word);

export const findable: Findable = {
  kind: 'billing',
  calls: invoices,
  async find(scope) {
    const name = wordsOf(scope.search).filter(isOfName).join(' ');
    const all = scope.db.selectFrom('invoices');
    const named = await matchesLongSearch(scope, all, { table: 'invoices', columns: ['client_name'] }, name);
    const titled = all
      .where(named)
      .select([
        'id',
        sql<string>`'Fatura nº ' || number`.as('title'),
        sql<string>`client_name || ' · ' || substr(month, 6) || '/' || substr(month, 1, 4)`.as('detail'),
      ]);
    const rows = scope.db.selectFrom(titled.as('titled')).selectAll();
    return bestMatches(scope, rows, ['titled.title', 'titled.detail']);
  },
};
