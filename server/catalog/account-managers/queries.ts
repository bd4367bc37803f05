import type { AccountManager, accountManagers } from '@shared/api/catalog/account-managers';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectManagers = (db: Db) =>
  db
    .selectFrom('account_managers as managers')
    .innerJoin('users', 'users.id', 'managers.user_id')
    .leftJoin('clients', 'clients.id', 'managers.client_id')
    .selectAll('managers')
    .select(['users.name as user_name', 'users.active as user_active', 'clients.name as client_name']);

const presentManager = (row: RowOf<typeof selectManagers>, zone: string): AccountManager => ({
  id: row.id,
  user_id: row.user_id,
  user: { id: row.user_id, name: row.user_name, active: row.user_active },
  client_id: row.client_id,
  client: presentReference(row.client_id, row.client_name),
  ...presentStamps(row, zone),
});

export async function readAccountManager({ db, zone }: Scope, id: number): Promise<AccountManager> {
  return presentManager(
    found(await selectManagers(db).where('managers.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export function listAccountManagers(
  { db, zone }: Scope,
  query: Query<typeof accountManagers.list>,
): Promise<Page<AccountManager>> {
  const rows = refine(selectManagers(db), query, {
    search: ['users.name', 'clients.name'],
    pickerSearch: ['users.name', 'clients.name'],
    filters: { 'managers.client_id': query.client_id, 'managers.user_id': query.user_id },
    sorts: {
      user: { text: 'users.name' },
      client: { text: 'clients.name' },
      created_at: 'managers.created_at',
      id: 'managers.id',
    },
    defaultSort: { key: 'user', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentManager(row, zone)));
}
