import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { expenses, type Expense } from '@shared/api/work/expenses';
import { idsOf } from '@shared/domain/rows';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { pageRows, presentBatches, refine, toPage, totalRows, type RowOf } from '../../db/lists';
import { matchesLongSearch, type SearchedTable } from '../../db/long-search';
import type { ExportScope, RequestScope } from '../../http/route';
import { joinedExpenses, matchesFilters } from './filters';
import { receipts } from './receipts';

type ExpenseQuery = Query<typeof expenses.list>;

const selectExpenses = (scope: Scope) =>
  joinedExpenses(scope)
    .leftJoin('expense_centers as centers', 'centers.id', 'expenses.center_id')
    .leftJoin('activities', 'activities.id', 'expenses.activity_id')
    .leftJoin('transactions as payables', 'payables.id', 'expenses.reimbursement_id')
    .selectAll('expenses')
    .select(sql<number | null>`payables.amount - payables.settled`.as('unpaid'))
    .select([
      'users.name as user_name',
      'types.name as type_name',
      'centers.abbrev',
      'invoices.number as invoice_number',
    ])
    .select(['clients.id as client_id', 'clients.name as client_name', 'projects.name as project_name'])
    .select(['tickets.title as ticket_title', 'activities.description as activity_description']);

async function presentExpenses(
  scope: RequestScope,
  rows: RowOf<typeof selectExpenses>[],
): Promise<Expense[]> {
  const receiptsOf = await receipts.loadAttachments(scope, idsOf(rows));
  return rows.map((row) => {
    const kilometers = row.distance && row.distance / 100;
    return present(expenses.show.response, row, {
      date: row.day,
      amount: row.amount / 100,
      refundable: row.refundable === 1,
      kilometers,
      kilometer: kilometers,
      kilometer_fare: row.fare && row.fare / 100,
      type: { id: row.type_id, name: row.type_name ?? '' },
      expense_center_abbrev: row.abbrev ?? '',
      user: { id: row.user_id, name: row.user_name ?? '' },
      client: presentReference(row.client_id, row.client_name),
      project: presentReference(row.project_id, row.project_name),
      ticket: row.ticket_id === null ? null : { id: row.ticket_id, title: row.ticket_title ?? '' },
      activity:
        row.activity_id === null
          ? null
          : { id: row.activity_id, description: row.activity_description ?? '' },
      reimbursement:
        row.reimbursement_id === null ? null : { id: row.reimbursement_id, paid: row.unpaid === 0 },
      attachments: receiptsOf(row.id),
      ...presentStamps(row, scope.zone),
    });
  });
}

export async function readExpense(scope: RequestScope, id: number): Promise<Expense> {
  const rows = await selectExpenses(scope).where('expenses.id', '=', id).execute();
  return found((await presentExpenses(scope, rows))[0]);
}

/** Oldest first, whoever's they are. */
export async function readExpenses(scope: RequestScope, condition: Expression<SqlBool>): Promise<Expense[]> {
  const rows = selectExpenses(scope).where(condition).orderBy('expenses.day').orderBy('expenses.id');
  return presentExpenses(scope, await rows.execute());
}

/** As in `joinedExpenses`, an invoiced expense is of its invoice's client. */
function ofClients(clients: RawBuilder<unknown>): RawBuilder<unknown> {
  const through = (key: string, table: string): RawBuilder<unknown> =>
    sql`select id from expenses where ${sql.ref(key)} in (select id from ${sql.table(table)} where client_id in (${clients}))`;
  return sql`${through('invoice_id', 'invoices')}
    union all ${through('ticket_id', 'tickets')} and invoice_id is null
    union all ${through('project_id', 'projects')} and invoice_id is null`;
}

const SEARCHED: SearchedTable = {
  table: 'expenses',
  columns: ['description'],
  related: (having) => ({
    type_id: having('expense_types', 'name'),
    user_id: having('users', 'name'),
    project_id: having('projects', 'name'),
    ticket_id: having('tickets', 'title'),
    id: ofClients(having('clients', 'name')),
  }),
};

async function matchingExpenses(scope: Scope, query: ExpenseQuery) {
  const filtered = selectExpenses(scope).where(matchesFilters(scope, query));
  const sought = await matchesLongSearch(scope, filtered, SEARCHED, query.search);
  return refine(filtered.where(sought), query, {
    sorts: {
      date: 'expenses.day',
      description: { text: 'expenses.description' },
      type: { text: 'types.name' },
      user: { text: 'users.name' },
      client: { text: 'clients.name' },
      project: sql`fold(coalesce(tickets.title, projects.name))`,
      center: { text: 'centers.abbrev' },
      refundable: 'expenses.refundable',
      amount: 'expenses.amount',
      id: 'expenses.id',
    },
    defaultSort: { key: 'date', direction: 'desc' },
  });
}

export async function listExpenses(
  scope: RequestScope,
  query: ExpenseQuery,
): Promise<Reply<typeof expenses.list>> {
  const rows = await matchingExpenses(scope, query);
  const { count, amount, refundable } = await totalRows(scope.db, rows, {
    amount: sql`expenses.amount`,
    refundable: sql`expenses.amount * expenses.refundable`,
  });
  return {
    ...toPage(await presentExpenses(scope, await pageRows(rows, query)), count, query),
    totals: { amount: amount / 100, refundable: refundable / 100 },
  };
}

export async function* allExpenses(scope: ExportScope, query: ExpenseQuery): AsyncIterable<Expense[]> {
  const rows = await matchingExpenses(scope, query);
  yield* presentBatches(scope.stream(rows), (batch) => presentExpenses(scope, batch));
}
