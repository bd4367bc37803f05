import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { transaction, type Transaction, type transactions } from '@shared/api/finance/transactions';
import { transactionStatus, type TransactionKind } from '@shared/domain/finance';
import { idsOf } from '@shared/domain/rows';
import { fold } from '@shared/domain/search';
import { dayOf } from '@shared/domain/time';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import {
  allOf,
  containsWord,
  isAmong,
  pageRows,
  presentBatches,
  refine,
  toPage,
  totalRows,
  type RowOf,
} from '../../db/lists';
import { matchesLongSearch, type SearchedTable } from '../../db/long-search';
import type { ExportScope } from '../../http/route';
import { viewOf } from './view';

type TransactionQuery = Query<typeof transactions.list>;

const labelsIn = (stored: string): string[] => JSON.parse(stored) as string[];

const selectTransactions = (db: Db) =>
  db
    .selectFrom('transactions')
    .leftJoin('accounts', 'accounts.id', 'transactions.account_id')
    .leftJoin('categories', 'categories.id', 'transactions.category_id')
    .leftJoin('clients', 'clients.id', 'transactions.client_id')
    .leftJoin('providers', 'providers.id', 'transactions.provider_id')
    .leftJoin('users', 'users.id', 'transactions.user_id')
    .selectAll('transactions')
    .select(['accounts.name as account_name', 'categories.name as category_name'])
    .select(['clients.name as client_name', 'providers.name as provider_name', 'users.name as user_name']);

async function presentTransactions(
  { db, now, zone }: Scope,
  rows: (RowOf<typeof selectTransactions> & { view_amount?: number; view_open?: number })[],
): Promise<Transaction[]> {
  const settlements = await db
    .selectFrom('settlements')
    .innerJoin('accounts', 'accounts.id', 'settlements.account_id')
    .select(['settlements.id', 'transaction_id', 'date', 'amount', 'account_id', 'accounts.name'])
    .where(isAmong('transaction_id', idsOf(rows)))
    .orderBy('date')
    .orderBy('settlements.id')
    .execute();
  const settlementsOf = Map.groupBy(settlements, (settlement) => settlement.transaction_id);
  return rows.map((row) =>
    present(transaction, row, {
      status: transactionStatus(row, dayOf(now, zone)),
      account: { id: row.account_id, name: row.account_name ?? '' },
      category: presentReference(row.category_id, row.category_name),
      client: presentReference(row.client_id, row.client_name),
      provider: presentReference(row.provider_id, row.provider_name),
      user: presentReference(row.user_id, row.user_name),
      labels: labelsIn(row.labels),
      in_view: { amount: row.view_amount ?? row.amount, open: row.view_open ?? row.amount - row.settled },
      settlements: (settlementsOf.get(row.id) ?? []).map(({ id, date, amount, account_id, name }) => ({
        id,
        date,
        amount: Math.abs(amount),
        account: { id: account_id, name },
      })),
      ...presentStamps(row, zone),
    }),
  );
}

export async function readTransaction(scope: Scope, id: number): Promise<Transaction> {
  const rows = await selectTransactions(scope.db).where('transactions.id', '=', id).execute();
  return found((await presentTransactions(scope, rows))[0]);
}

function conditionsOf(
  { now, zone }: Scope,
  { kind, status, without, label }: TransactionQuery,
): Expression<SqlBool>[] {
  const conditions: Expression<SqlBool>[] = [];
  if (kind)
    conditions.push(
      kind === 'transfer'
        ? sql`origin = 'transfer'`
        : sql`transactions.kind = ${kind} and origin <> 'transfer'`,
    );
  if (status) conditions.push(status === 'paid' ? sql`settled = amount` : sql`settled < amount`);
  if (status === 'open') conditions.push(sql`due_date >= ${dayOf(now, zone)}`);
  if (status === 'overdue') conditions.push(sql`due_date < ${dayOf(now, zone)}`);
  if (without) conditions.push(sql`transactions.category_id is null and origin <> 'transfer'`);
  if (label) conditions.push(containsWord('labels', fold(JSON.stringify(label))));
  return conditions;
}

const SEARCHED: SearchedTable = {
  table: 'transactions',
  columns: ['description', 'labels'],
  related: (having) => ({
    category_id: having('categories', 'name'),
    client_id: having('clients', 'name'),
    provider_id: having('providers', 'name'),
  }),
};

async function matchingTransactions(scope: Scope, query: TransactionQuery) {
  const view = viewOf(query, dayOf(scope.now, scope.zone));
  const rows = selectTransactions(scope.db)
    .select([view.amount.as('view_amount'), view.open.as('view_open')])
    .where(allOf([view.condition, ...conditionsOf(scope, query)]));
  const sought = await matchesLongSearch(scope, rows, SEARCHED, query.search);
  return refine(rows.where(sought), query, {
    filters: {
      'transactions.category_id': query.category_id,
      'transactions.client_id': query.client_id,
      'transactions.provider_id': query.provider_id,
      sale_id: query.sale_id,
      order_id: query.order_id,
      recurrence_id: query.recurrence_id,
    },
    sorts: {
      due_date: 'due_date',
      description: { text: 'transactions.description' },
      amount: view.amount,
      account: { text: 'accounts.name' },
      category: { text: 'categories.name' },
      id: 'transactions.id',
    },
    defaultSort: { key: 'due_date', direction: 'asc' },
  });
}

const when = (kind: TransactionKind, figure: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`case when transactions.kind = ${kind} and origin <> 'transfer' then ${figure} end`;

export async function listTransactions(
  scope: Scope,
  query: TransactionQuery,
): Promise<Reply<typeof transactions.list>> {
  const matching = await matchingTransactions(scope, query);
  const { amount, open } = viewOf(query, dayOf(scope.now, scope.zone));
  const { count, ...totals } = await totalRows(scope.db, matching, {
    receivable: when('receivable', amount),
    payable: when('payable', amount),
    open_receivable: when('receivable', open),
    open_payable: when('payable', open),
  });
  return {
    ...toPage(await presentTransactions(scope, await pageRows(matching, query)), count, query),
    totals,
  };
}

export async function* allTransactions(
  scope: ExportScope,
  query: TransactionQuery,
): AsyncIterable<Transaction[]> {
  const matching = await matchingTransactions(scope, query);
  yield* presentBatches(scope.stream(matching), (rows) => presentTransactions(scope, rows));
}

export async function readLabels({ db }: Scope): Promise<string[]> {
  const rows = await db.selectFrom('transactions').select('labels').distinct().execute();
  return [...new Set(rows.flatMap(({ labels }) => labelsIn(labels)))].toSorted((a, b) =>
    a.localeCompare(b, 'pt-BR'),
  );
}
