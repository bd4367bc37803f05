// Which expenses a request is about. The list, the report and their exports all start here.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Body } from '@shared/api/core/endpoint';
import type { expenses } from '@shared/api/work/expenses';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { periodOf } from '../ledger/filters';
import { isVisibleExpense } from './access';

export type ExpenseFilters = Omit<Body<typeof expenses.report>, 'group'>;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- only Kysely can spell the type of a join
export const joinedExpenses = ({ db }: Scope) =>
  db
    .selectFrom('expenses')
    .leftJoin('users', 'users.id', 'expenses.user_id')
    .leftJoin('expense_types as types', 'types.id', 'expenses.type_id')
    .leftJoin('projects', 'projects.id', 'expenses.project_id')
    .leftJoin('tickets', 'tickets.id', 'expenses.ticket_id')
    .leftJoin('invoices', 'invoices.id', 'expenses.invoice_id')
    .leftJoin('clients', (join) =>
      join.on('clients.id', '=', sql`coalesce(invoices.client_id, tickets.client_id, projects.client_id)`),
    );

/** On `joinedExpenses`: the filters, and the row rule. */
export function matchesFilters(scope: Scope, filters: ExpenseFilters): Expression<SqlBool> {
  const { team_id, without } = filters;
  const { start, end } = periodOf(filters, scope.zone);
  const conditions = equalities({
    'clients.id': filters.client_id,
    'expenses.project_id': filters.project_id,
    'expenses.ticket_id': filters.ticket_id,
    'expenses.activity_id': filters.activity_id,
    'expenses.type_id': filters.type_id,
    'expenses.user_id': filters.user_id,
  });
  if (start !== undefined) conditions.push(sql`expenses.day >= ${dayOf(start, scope.zone)}`);
  if (end !== undefined) conditions.push(sql`expenses.day <= ${dayOf(end - 1, scope.zone)}`);
  if (team_id)
    conditions.push(sql`expenses.user_id in (select user_id from team_users where team_id = ${team_id})`);
  if (without === 'team') conditions.push(sql`expenses.user_id not in (select user_id from team_users)`);
  else if (without) conditions.push(sql`${sql.ref(`${without}s.id`)} is null`);
  return allOf([...conditions, isVisibleExpense(scope)]);
}
