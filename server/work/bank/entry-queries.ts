import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { bankEntries, type BankEntry } from '@shared/api/work/hours-bank';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { loadFrozenOf } from '../ledger/frozen';
import { isVisibleUser } from '../calendar/people';

const selectEntries = (db: Db) =>
  db
    .selectFrom('bank_entries as entries')
    .innerJoin('users', 'users.id', 'entries.user_id')
    .leftJoin('users as authors', 'authors.id', 'entries.author_id')
    .selectAll('entries')
    .select(['users.name as user_name', 'authors.name as author_name']);

async function presentEntries(scope: Scope, rows: RowOf<typeof selectEntries>[]): Promise<BankEntry[]> {
  const { isFrozen } = await loadFrozenOf(scope, rows);
  return rows.map((row) =>
    present(bankEntries.create.response, row, {
      user: { id: row.user_id, name: row.user_name },
      author: presentReference(row.author_id, row.author_name),
      locked: isFrozen(row.user_id, row.day),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readEntry(scope: Scope, id: number): Promise<BankEntry> {
  const rows = await selectEntries(scope.db).where('entries.id', '=', id).execute();
  return found((await presentEntries(scope, rows))[0]);
}

export async function readVisibleEntry(scope: SignedInScope, id: number): Promise<BankEntry> {
  const visible = selectEntries(scope.db).where(isVisibleUser(scope, 'entries.user_id'));
  return found((await presentEntries(scope, await visible.where('entries.id', '=', id).execute()))[0]);
}

export function listEntries(
  scope: SignedInScope,
  query: Query<typeof bankEntries.list>,
): Promise<Page<BankEntry>> {
  const { db } = scope;
  const inPeriod = selectEntries(db)
    .where(isVisibleUser(scope, 'entries.user_id'))
    .where('entries.day', '>=', query.start_date?.slice(0, 10) ?? '0')
    .where('entries.day', '<=', query.end_date?.slice(0, 10) ?? '9');
  const rows = refine(inPeriod, query, {
    search: ['entries.reason', 'users.name'],
    filters: { 'entries.user_id': query.user_id },
    sorts: { day: 'entries.day', id: 'entries.id' },
    defaultSort: { key: 'day', direction: 'desc' },
  });
  return paginate(rows, query, (page) => presentEntries(scope, page));
}
