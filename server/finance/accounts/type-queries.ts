import type { accountTypes, AccountType } from '@shared/api/finance/accounts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';

const presentType = (row: Row<'account_types'>, zone: string): AccountType => ({
  id: row.id,
  name: row.name,
  ...presentStamps(row, zone),
});

export const readAccountType = async (scope: Scope, id: number): Promise<AccountType> =>
  presentType(found(await findRecord(scope, 'account_types', id)), scope.zone);

export function listAccountTypes(
  { db, zone }: Scope,
  query: Query<typeof accountTypes.list>,
): Promise<Page<AccountType>> {
  const matching = refine(db.selectFrom('account_types').selectAll(), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentType(row, zone)));
}
