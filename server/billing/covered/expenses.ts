// The expenses behind drafts, invoices and statements.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { BilledExpense } from '@shared/api/billing/figures';
import type { DayRange } from '@shared/domain/calendar';
import { presentReference } from '../../core/present';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { joinedExpenses } from '../../work/expenses/filters';

/** Conditions for `loadExpenses`. With no client, every client's. */
export const expensesOfClient = (clientId: number | undefined, { from, to }: DayRange): Expression<SqlBool> =>
  allOf([sql`expenses.day between ${from} and ${to}`, ...equalities({ 'clients.id': clientId })]);

export const unbilledExpenses = (clientId: number | undefined, days: DayRange): Expression<SqlBool> =>
  allOf([expensesOfClient(clientId, days), sql`expenses.invoice_id is null`]);

export const expensesOnInvoice = (invoiceId: number): Expression<SqlBool> =>
  sql`expenses.invoice_id = ${invoiceId}`;

/** By client, oldest first. */
export async function loadExpenses(
  scope: Scope,
  which: Expression<SqlBool>,
): Promise<Map<number, BilledExpense[]>> {
  const rows = await joinedExpenses(scope)
    .leftJoin('billing_terms as terms', 'terms.client_id', 'clients.id')
    .selectAll('expenses')
    .select(['clients.id as client_id', 'terms.passes_expenses', 'types.name as type_name'])
    .select(['users.name as user_name', 'projects.name as project_name', 'tickets.title as ticket_title'])
    .where(which)
    .where('clients.id', 'is not', null)
    .$narrowType<{ client_id: number }>()
    .orderBy('expenses.day')
    .orderBy('expenses.id')
    .execute();
  const presentExpense = (row: (typeof rows)[number]): BilledExpense => ({
    id: row.id,
    date: row.day,
    description: row.description,
    type: row.type_name ?? '',
    user: { id: row.user_id, name: row.user_name ?? '' },
    project: presentReference(row.project_id, row.project_name),
    ticket: presentReference(row.ticket_id, row.ticket_title),
    amount: row.amount,
    pass_on: row.pass_on === null ? null : row.pass_on === 1,
    passed_on: row.invoice_id !== null || (row.pass_on ?? row.passes_expenses) === 1,
    returned: row.return_reason !== null,
  });
  return new Map(
    [...Map.groupBy(rows, (row) => row.client_id)].map(([id, own]) => [id, own.map(presentExpense)]),
  );
}

/** For a condition that selects one client's. */
export const listExpenses = async (scope: Scope, which: Expression<SqlBool>): Promise<BilledExpense[]> =>
  [...(await loadExpenses(scope, which)).values()].flat();
