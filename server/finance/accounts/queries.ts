import { sql } from 'kysely';
import { accounts, type Account } from '@shared/api/finance/accounts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectAccounts = (db: Db) =>
  db
    .selectFrom('accounts')
    .innerJoin('account_types as types', 'types.id', 'accounts.type_id')
    .innerJoin('companies', 'companies.id', 'accounts.company_id')
    .selectAll('accounts')
    .select(['types.name as type_name', 'companies.name as company_name'])
    .select(
      sql<number>`(select coalesce(sum(amount), 0) from settlements where account_id = accounts.id)`.as(
        'moved',
      ),
    );

const presentAccount = (row: RowOf<typeof selectAccounts>, zone: string): Account =>
  present(accounts.show.response, row, {
    type: { id: row.type_id, name: row.type_name },
    company: { id: row.company_id, name: row.company_name },
    balance: row.opening_balance + row.moved,
    ...presentStamps(row, zone),
  });

export async function readAccount({ db, zone }: Scope, id: number): Promise<Account> {
  return presentAccount(
    found(await selectAccounts(db).where('accounts.id', '=', id).executeTakeFirst()),
    zone,
  );
}

export function listAccounts(
  { db, zone }: Scope,
  query: Query<typeof accounts.list>,
): Promise<Page<Account>> {
  const matching = refine(selectAccounts(db), query, {
    search: ['accounts.name', 'accounts.bank', 'accounts.bank_account', 'types.name', 'companies.name'],
    filters: { 'accounts.active': query.active, 'accounts.company_id': query.company_id },
    sorts: {
      name: { text: 'accounts.name' },
      type: { text: 'types.name' },
      company: { text: 'companies.name' },
      bank: { text: 'accounts.bank' },
      active: 'accounts.active',
      id: 'accounts.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows.map((row) => presentAccount(row, zone)));
}
