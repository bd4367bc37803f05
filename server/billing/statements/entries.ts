import type { Expression, SqlBool } from 'kysely';
import type { Balance, BilledExpense, BilledHour } from '@shared/api/billing/figures';
import { idsOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { listExpenses } from '../covered/expenses';
import { listHours } from '../covered/hours';

type Entry = BilledHour | BilledExpense;

export type StatementHour = BilledHour & { work: string };
export type StatementExpense = BilledExpense & { work: string };

export interface Statement {
  balances: Balance[];
  hours: StatementHour[];
  expenses: StatementExpense[];
}

/** Frozen hours stay with their client when their ticket or project moves to another, and must not name it. */
async function loadWorkNamer({ db }: Scope, clientId: number): Promise<(entry: Entry) => string> {
  const own = async (table: 'tickets' | 'projects'): Promise<Set<number>> =>
    new Set(idsOf(await db.selectFrom(table).select('id').where('client_id', '=', clientId).execute()));
  const [tickets, projects] = [await own('tickets'), await own('projects')];
  return ({ ticket, project }) => {
    if (ticket) return `#${ticket.id} ${tickets.has(ticket.id) ? ticket.name : 'Ticket transferido'}`;
    return project && projects.has(project.id) ? project.name : 'Projeto transferido';
  };
}

/** `which` holds the conditions for `listHours` and `listExpenses`. */
export async function readEntries(
  scope: Scope,
  clientId: number,
  which: Record<'hours' | 'expenses', Expression<SqlBool>>,
): Promise<Omit<Statement, 'balances'>> {
  const workOf = await loadWorkNamer(scope, clientId);
  const named = <Each extends Entry>(entry: Each): Each & { work: string } => ({
    ...entry,
    work: workOf(entry),
  });
  return {
    hours: (await listHours(scope, which.hours)).map(named),
    expenses: (await listExpenses(scope, which.expenses)).map(named),
  };
}
