import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { ProviderType, providerTypes } from '@shared/api/catalog/provider-types';
import { presentStamps } from '../../../core/present';
import { findRecord, type Row } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { paginate, refine } from '../../../db/lists';

const presentType = (row: Row<'provider_types'>, zone: string): ProviderType => ({
  id: row.id,
  name: row.name,
  ...presentStamps(row, zone),
});

export async function readProviderType(scope: Scope, id: number): Promise<ProviderType> {
  return presentType(found(await findRecord(scope, 'provider_types', id)), scope.zone);
}

export function listProviderTypes(
  { db, zone }: Scope,
  query: Query<typeof providerTypes.list>,
): Promise<Page<ProviderType>> {
  const rows = refine(db.selectFrom('provider_types').selectAll(), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentType(row, zone)));
}
