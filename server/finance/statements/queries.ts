import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { signOf } from '@shared/domain/finance';
import type { Row } from '../../core/records';
import type { Db } from '../../db/database';
import type { RowOf } from '../../db/lists';
import { OFFERED_WITHIN_DAYS, type Candidate } from './matching';
import type { BankRow } from './ofx';

/** What identifies a row within its account. */
export const rowKey = ({ date, amount, occurrence, fitid }: Omit<BankRow, 'description'>): string =>
  `${date} ${amount} ${occurrence} ${fitid}`;

export function periodOf(rows: { date: Day }[]): DayRange {
  const days = rows.map(({ date }) => date).toSorted();
  return { from: days[0] ?? '', to: days.at(-1) ?? '' };
}

type KnownRow = Row<'statement_rows'> & { transaction_id: number | null };

export const readKnownRows = (db: Db, accountId: number, { from, to }: DayRange): Promise<KnownRow[]> =>
  db
    .selectFrom('statement_rows')
    .leftJoin('settlements', 'settlements.id', 'settlement_id')
    .selectAll('statement_rows')
    .select('transaction_id')
    .where('statement_rows.account_id', '=', accountId)
    .where('statement_rows.date', '>=', from)
    .where('statement_rows.date', '<=', to)
    .execute();

const selectEntries = (db: Db) =>
  db
    .selectFrom('transactions')
    .leftJoin('clients', 'clients.id', 'transactions.client_id')
    .leftJoin('providers', 'providers.id', 'transactions.provider_id')
    .select(['transactions.id', 'transactions.description', 'installment', 'installments'])
    .select(['clients.name as client', 'providers.name as provider'])
    .orderBy('transactions.id');

/** Those that no row has claimed. A transfer's side belongs to its own account alone. */
const selectFreeSettlements = (db: Db, accountId: number) =>
  selectEntries(db)
    .innerJoin('settlements', 'settlements.transaction_id', 'transactions.id')
    .innerJoin('accounts', 'accounts.id', 'settlements.account_id')
    .leftJoin('statement_rows', 'statement_rows.settlement_id', 'settlements.id')
    .select(['settlements.id as settlement_id', 'settlements.date', 'settlements.amount'])
    .select(['settlements.account_id', 'accounts.name as account'])
    .where('statement_rows.settlement_id', 'is', null)
    .where((eb) => eb('settlements.account_id', '=', accountId).or('origin', '<>', 'transfer'));

export const findFreeSettlement = (
  db: Db,
  accountId: number,
  id: number,
): Promise<{ amount: number } | undefined> =>
  selectFreeSettlements(db, accountId).where('settlements.id', '=', id).executeTakeFirst();

const describe = (entry: RowOf<typeof selectEntries>) => ({
  transaction_id: entry.id,
  description:
    entry.installments > 1
      ? `${entry.description} (${entry.installment}/${entry.installments})`
      : entry.description,
  party: entry.client ?? entry.provider,
});

export async function readCandidates(db: Db, accountId: number, period: DayRange): Promise<Candidate[]> {
  const [from, to] = [addDays(period.from, -OFFERED_WITHIN_DAYS), addDays(period.to, OFFERED_WITHIN_DAYS)];
  const settlements = await selectFreeSettlements(db, accountId)
    .where('settlements.date', '>=', from)
    .where('settlements.date', '<=', to)
    .execute();
  const open = await selectEntries(db)
    .select(['transactions.kind', 'amount', 'settled', 'due_date'])
    .whereRef('settled', '<', 'amount')
    .where('due_date', '>=', from)
    .where('due_date', '<=', to)
    .execute();
  return [
    ...settlements.map(({ amount, settlement_id, date, account_id, account, ...entry }) => ({
      amount,
      match: {
        ...describe(entry),
        settlement_id,
        date,
        other_account: account_id === accountId ? null : account,
      },
    })),
    ...open.map((entry) => ({
      amount: signOf(entry.kind) * (entry.amount - entry.settled),
      match: { ...describe(entry), settlement_id: null, date: entry.due_date, other_account: null },
    })),
  ];
}
