// A list by account, or by month of cash, holds only the part of each transaction that belongs there and then.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import type { Day } from '@shared/domain/calendar';
import { allOf, equalities } from '../../db/lists';

interface View {
  /** Which transactions it holds. */
  condition: Expression<SqlBool>;
  /** A transaction's part, and how much of that part is open. */
  amount: RawBuilder<number>;
  open: RawBuilder<number>;
}

export function viewOf(query: Partial<Query<typeof transactions.list>>, today: Day): View {
  const { start_date, end_date, basis, account_id } = query;
  const inPeriod = (day: RawBuilder<unknown>): Expression<SqlBool>[] => [
    ...(start_date ? [sql<SqlBool>`${day} >= ${start_date.slice(0, 10)}`] : []),
    ...(end_date ? [sql<SqlBool>`${day} <= ${end_date.slice(0, 10)}`] : []),
  ];
  const isCash = basis === 'cash';
  const due = allOf(isCash ? [] : inPeriod(sql`due_date`));
  if (!isCash && !account_id) return { condition: due, amount: sql`amount`, open: sql`(amount - settled)` };

  const expectedOn = sql`case when due_date < ${today} then ${today} else due_date end`;
  const isExpected = allOf([
    sql`settled < amount`,
    ...equalities({ 'transactions.account_id': account_id }),
    ...(isCash ? inPeriod(expectedOn) : []),
  ]);
  const hasMoved = allOf([
    ...equalities({ 'settlements.account_id': account_id }),
    ...(isCash ? inPeriod(sql`date`) : []),
  ]);
  const open = sql<number>`(case when ${isExpected} then amount - settled else 0 end)`;
  return {
    condition: sql`${due} and (${isExpected}
      or transactions.id in (select transaction_id from settlements where ${hasMoved}))`,
    amount: sql`(${open} + (select cast(coalesce(sum(abs(settlements.amount)), 0) as bigint) from settlements
      where transaction_id = transactions.id and ${hasMoved}))`,
    open,
  };
}
