import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { providers, type Provider } from '@shared/api/catalog/providers';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { loadAddresses } from '../../platform/addresses/queries';

const selectProviders = (db: Db) =>
  db
    .selectFrom('providers')
    .leftJoin('provider_types as types', 'types.id', 'providers.type_id')
    .selectAll('providers')
    .select('types.name as type_name');

async function presentProviders(scope: Scope, rows: RowOf<typeof selectProviders>[]): Promise<Provider[]> {
  const addressOf = await loadAddresses(scope, rows);
  return rows.map((row) =>
    present(providers.show.response, row, {
      type: presentReference(row.type_id, row.type_name),
      accept_quote: row.accept_quote === 1,
      accept_mapping: row.accept_mapping === 1,
      address: addressOf(row),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readProvider(scope: Scope, id: number): Promise<Provider> {
  const rows = await selectProviders(scope.db).where('providers.id', '=', id).execute();
  return found((await presentProviders(scope, rows))[0]);
}

export function listProviders(scope: Scope, query: Query<typeof providers.list>): Promise<Page<Provider>> {
  const rows = refine(selectProviders(scope.db), query, {
    search: ['providers.name', 'types.name', { unmasked: 'providers.cnpj' }],
    filters: {
      'providers.type_id': query.type_id,
      'providers.accept_quote': query.accept_quote,
      'providers.accept_mapping': query.accept_mapping,
    },
    sorts: {
      name: { text: 'providers.name' },
      type: { text: 'types.name' },
      cnpj: 'providers.cnpj',
      updated_at: 'providers.updated_at',
      accept_mapping: 'providers.accept_mapping',
      accept_quote: 'providers.accept_quote',
      id: 'providers.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => presentProviders(scope, page));
}
