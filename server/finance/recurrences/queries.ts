import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { recurrences, type Recurrence } from '@shared/api/finance/recurrences';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectRecurrences = (db: Db) =>
  db
    .selectFrom('recurrences')
    .innerJoin('accounts', 'accounts.id', 'recurrences.account_id')
    .leftJoin('categories', 'categories.id', 'recurrences.category_id')
    .leftJoin('clients', 'clients.id', 'recurrences.client_id')
    .leftJoin('providers', 'providers.id', 'recurrences.provider_id')
    .selectAll('recurrences')
    .select(['accounts.name as account_name', 'categories.name as category_name'])
    .select(['clients.name as client_name', 'providers.name as provider_name']);

const presentRecurrence = (row: RowOf<typeof selectRecurrences>, zone: string): Recurrence =>
  present(recurrences.show.response, row, {
    account: { id: row.account_id, name: row.account_name },
    category: presentReference(row.category_id, row.category_name),
    client: presentReference(row.client_id, row.client_name),
    provider: presentReference(row.provider_id, row.provider_name),
    ...presentStamps(row, zone),
  });

export const readRecurrence = async ({ db, zone }: Scope, id: number): Promise<Recurrence> =>
  presentRecurrence(
    found(await selectRecurrences(db).where('recurrences.id', '=', id).executeTakeFirst()),
    zone,
  );

export function listRecurrences(
  { db, zone }: Scope,
  query: Query<typeof recurrences.list>,
): Promise<Page<Recurrence>> {
  const matching = refine(selectRecurrences(db), query, {
    search: ['recurrences.description', 'categories.name', 'clients.name', 'providers.name'],
    sorts: {
      description: { text: 'recurrences.description' },
      amount: 'amount',
      starts_on: 'starts_on',
      id: 'recurrences.id',
    },
    defaultSort: { key: 'description', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentRecurrence(row, zone)));
}
