import { sql, type Expression, type SqlBool } from 'kysely';
import type { Page } from '@shared/api/core/lists';
import type { Proposal, StatementImport } from '@shared/api/finance/statements';
import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { signOf, titleOf } from '@shared/domain/finance';
import { presentStamps } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, type Paging, type RowOf } from '../../db/lists';
import { readBalance } from '../accounts/balance';
import { OFFERED_WITHIN_DAYS } from './matching';
import type { Candidate } from './pool';

export function periodOf(rows: { date: Day }[]): DayRange {
  const days = rows.map(({ date }) => date).toSorted();
  return { from: days[0] ?? '', to: days.at(-1) ?? '' };
}

/** `transaction_id` is null when the row was ignored. */
export type KnownRow = Row<'statement_rows'> & { account: string; transaction_id: number | null };

const selectKnownRows = (db: Db) =>
  db
    .selectFrom('statement_rows')
    .innerJoin('accounts', 'accounts.id', 'statement_rows.account_id')
    .selectAll('statement_rows')
    .select('accounts.name as account')
    .select(
      sql<number | null>`(select min(transaction_id) from statement_links
        join settlements on settlements.id = settlement_id where row_id = statement_rows.id)`.as(
        'transaction_id',
      ),
    )
    .orderBy('statement_rows.id');

/** Of every account. */
export const readKnownRows = (db: Db, { from, to }: DayRange): Promise<KnownRow[]> =>
  selectKnownRows(db).where('date', '>=', from).where('date', '<=', to).execute();

export const readRowsByFitid = (db: Db, accountId: number, fitid: string): Promise<KnownRow[]> =>
  selectKnownRows(db).where('account_id', '=', accountId).where('fitid', '=', fitid).execute();

const selectEntries = (db: Db) =>
  db
    .selectFrom('transactions')
    .leftJoin('clients', 'clients.id', 'transactions.client_id')
    .leftJoin('providers', 'providers.id', 'transactions.provider_id')
    .select(['transactions.id', 'transactions.description', 'installment', 'installments', 'due_date'])
    .select(['clients.name as client', 'providers.name as provider'])
    .orderBy('transactions.id');

/** Those that no row has claimed. A transfer's side belongs to its own account alone. */
const selectFreeSettlements = (db: Db, accountId: number) =>
  selectEntries(db)
    .innerJoin('settlements', 'settlements.transaction_id', 'transactions.id')
    .innerJoin('accounts', 'accounts.id', 'settlements.account_id')
    .leftJoin('statement_links', 'statement_links.settlement_id', 'settlements.id')
    .select(['settlements.id as settlement_id', 'settlements.date', 'settlements.amount'])
    .select(['settlements.account_id', 'accounts.name as account'])
    .where('statement_links.settlement_id', 'is', null)
    .where((eb) => eb('settlements.account_id', '=', accountId).or('origin', '<>', 'transfer'));

export const findFreeSettlement = (
  db: Db,
  accountId: number,
  id: number,
): Promise<RowOf<typeof selectFreeSettlements> | undefined> =>
  selectFreeSettlements(db, accountId).where('settlements.id', '=', id).executeTakeFirst();

const describe = (entry: RowOf<typeof selectEntries>) => ({
  transaction_id: entry.id,
  description: titleOf(entry),
  party: entry.client ?? entry.provider,
  due_date: entry.due_date,
});

export async function readCandidates(db: Db, accountId: number, period: DayRange): Promise<Candidate[]> {
  const [from, to] = [addDays(period.from, -OFFERED_WITHIN_DAYS), addDays(period.to, OFFERED_WITHIN_DAYS)];
  const isNear = (column: string): Expression<SqlBool> => sql`${sql.ref(column)} between ${from} and ${to}`;
  const settlements = await selectFreeSettlements(db, accountId)
    .where((eb) => eb.or([isNear('settlements.date'), isNear('due_date')]))
    .execute();
  const open = await selectEntries(db)
    .select(['transactions.kind', 'amount', 'settled'])
    .whereRef('settled', '<', 'amount')
    .execute();
  return [
    ...settlements.map(({ amount, settlement_id, date, account_id, account, ...entry }) => ({
      ...describe(entry),
      amount,
      settlement_id,
      date,
      other_account: account_id === accountId ? null : account,
    })),
    ...open.map((entry) => ({
      ...describe(entry),
      amount: signOf(entry.kind) * (entry.amount - entry.settled),
      settlement_id: null,
      date: entry.due_date,
      other_account: null,
    })),
  ];
}

/** By wording, what its latest row created, as that transaction stands now: a category corrected later is learnt too. */
export async function readRemembered(
  db: Db,
  accountId: number,
  wordings: string[],
): Promise<Map<string | null, Proposal>> {
  const latest = db
    .selectFrom('statement_links')
    .innerJoin('statement_rows', 'statement_rows.id', 'row_id')
    .select(sql<number>`max(settlement_id)`.as('id'))
    .where('effect', '=', 'created')
    .where('wording', 'in', [...new Set(wordings)])
    .groupBy('wording');
  const rows = await db
    .selectFrom('statement_links')
    .innerJoin('statement_rows', 'statement_rows.id', 'row_id')
    .innerJoin('settlements', 'settlements.id', 'settlement_id')
    .innerJoin('transactions as own', 'own.id', 'transaction_id')
    .leftJoin('transactions as other', 'other.id', 'own.transfer_id')
    .select(['wording', 'own.category_id', 'own.client_id', 'own.provider_id'])
    .select(['other.account_id as other_account_id', 'statement_rows.account_id'])
    .where('settlement_id', 'in', latest)
    .execute();
  return new Map(
    rows.map(({ wording, account_id, other_account_id, ...chosen }) => [
      wording,
      other_account_id && account_id === accountId
        ? { action: 'transfer', other_account_id }
        : { action: 'create', ...chosen },
    ]),
  );
}

export function listImports(
  { db, zone }: Scope,
  accountId: number,
  paging: Paging,
): Promise<Page<StatementImport>> {
  const own = db.selectFrom('statement_imports').selectAll().where('account_id', '=', accountId);
  return paginate(own.orderBy('id', 'desc'), paging, (rows) =>
    Promise.all(
      rows.map(async (row) => ({
        id: row.id,
        created_at: presentStamps(row, zone).created_at,
        file_name: row.file_name,
        first_day: row.first_day,
        last_day: row.last_day,
        balance_date: row.balance_date,
        bank_balance: row.bank_balance,
        books_balance: row.balance_date === null ? null : await readBalance(db, accountId, row.balance_date),
      })),
    ),
  );
}
