// Everyone's hours and expenses, whatever the actor's row rules: a client's statement is never partial.
import { sql, type SqlBool } from 'kysely';
import type { ClientStatementRow } from '@shared/api/billing/client-statements';
import type { DayRange } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { onDays } from '../../support/tickets/report/queries';
import { joinedExpenses } from '../../work/expenses/filters';
import {
  currentLetters,
  loadRecipients,
  presentLetter,
  selectLetters,
  type StoredLetter,
} from '../letters/queries';

export interface StatementClient {
  id: number;
  name: string;
  seconds: number;
  entries: number;
  expenses: number;
}

/** The clients named, or else those with hours, expenses or a contract in the period. */
export function statementClients(
  scope: Scope,
  range: DayRange,
  ids?: number[] | null,
): Promise<StatementClient[]> {
  const { db } = scope;
  const hours = db
    .selectFrom('activity_slices')
    .select(['client_id', sql`sum(seconds)`.as('seconds'), sql`count(*)`.as('entries')])
    .where(onDays('day', range))
    .groupBy('client_id');
  const spent = joinedExpenses(scope)
    .select(['clients.id as client_id', sql`sum(expenses.amount)`.as('cents')])
    .where(onDays('expenses.day', range))
    .groupBy('clients.id');
  const isServed = sql<SqlBool>`(hours.client_id is not null or spent.client_id is not null
    or (clients.active = 1 and clients.id in (
      select client_id from contracts where start_date <= ${range.to} and finish_date >= ${range.from})))`;
  const figure = (column: string) => sql<number>`cast(coalesce(${sql.ref(column)}, 0) as bigint)`;
  return db
    .selectFrom('clients')
    .leftJoin(hours.as('hours'), 'hours.client_id', 'clients.id')
    .leftJoin(spent.as('spent'), 'spent.client_id', 'clients.id')
    .select(['clients.id', 'clients.name', figure('spent.cents').as('expenses')])
    .select([figure('hours.seconds').as('seconds'), figure('hours.entries').as('entries')])
    .where(ids ? isAmong('clients.id', ids) : isServed)
    .orderBy(sql`fold(clients.name)`)
    .orderBy('clients.id')
    .execute();
}

export async function statementLetters(
  scope: Scope,
  { from, to }: DayRange,
): Promise<Map<number, StoredLetter[]>> {
  const letters = await selectLetters(scope)
    .where('letters.start_date', '=', from)
    .where('letters.end_date', '=', to)
    .execute();
  return Map.groupBy(letters, ({ client_id }) => client_id);
}

export async function listStatements(scope: Scope, range: DayRange): Promise<ClientStatementRow[]> {
  const clients = await statementClients(scope, range);
  const recipients = await loadRecipients(scope, idsOf(clients));
  const letters = await statementLetters(scope, range);
  return clients.map(({ id, name, seconds, expenses }) => ({
    client: { id, name },
    seconds,
    expenses,
    to: recipients(id),
    emails: currentLetters(letters.get(id) ?? [], recipients(id)).map((row) =>
      presentLetter(row, scope.zone),
    ),
  }));
}

export function rangeOf({ start_date, end_date }: { start_date: string; end_date: string }): DayRange {
  if (end_date < start_date) throw invalid('end_date', 'O fim não pode ser antes do início');
  return { from: start_date, to: end_date };
}
