import { sql } from 'kysely';
import type { Body } from '@shared/api/core/endpoint';
import type { ExpenseReportRow, expenses } from '@shared/api/work/expenses';
import { sumOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { sheetFile } from '../../platform/exports/sheet-file';
import type { ExportFile } from '../../http/route';
import { periodColumns, toldApart } from '../reports/labels';
import { joinedExpenses, matchesFilters } from './filters';

type Request = Body<typeof expenses.report>;

interface Group {
  id: number | null;
  name: string;
  count: number;
  cents: number;
}

const GROUPS = {
  client: { table: 'clients', none: 'Sem cliente' },
  project: { table: 'projects', none: 'Sem projeto' },
  type: { table: 'types', none: 'Sem tipo' },
  user: { table: 'users', none: 'Sem usuário' },
  team: { table: 'teams', none: 'Sem time' },
} satisfies Record<Request['group'], object>;

async function groupExpenses(scope: Scope, request: Request): Promise<Group[]> {
  const { table, none } = GROUPS[request.group];
  const [id, name] = [sql.ref<number | null>(`${table}.id`), sql.ref<string | null>(`${table}.name`)];
  const rows = await joinedExpenses(scope)
    .$if(request.group === 'team', (joined) =>
      joined
        .leftJoin('team_users', 'team_users.user_id', 'expenses.user_id')
        .leftJoin('teams', 'teams.id', 'team_users.team_id')
        .where(allOf(equalities({ 'teams.id': request.team_id }))),
    )
    .select([
      id.as('id'),
      name.as('name'),
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(expenses.amount)`.as('cents'),
    ])
    .where(matchesFilters(scope, request))
    .groupBy([id, name])
    .execute();
  const groups = rows.map((row) => ({ ...row, name: row.name ?? none }));
  return (await toldApart(scope, request.group, groups)).toSorted(
    (a, b) => b.cents - a.cents || (a.id ?? 0) - (b.id ?? 0),
  );
}

export async function expenseReport(scope: Scope, request: Request): Promise<ExpenseReportRow[]> {
  return (await groupExpenses(scope, request)).map(({ id, name, count, cents }) => ({
    filter: { id, name },
    result: [{ expenses_count: count, amount: cents / 100 }],
  }));
}

export async function expenseReportFile(scope: Scope, request: Request): Promise<ExportFile> {
  // The total comes from the users' rows, where a person in two teams stands once.
  const byUser = await groupExpenses(scope, { ...request, group: 'user' });
  const total = {
    name: 'Total',
    count: sumOf(byUser, (row) => row.count),
    cents: sumOf(byUser, (row) => row.cents),
  };
  return sheetFile<typeof total>('csv', {
    title: 'Report',
    columns: [
      { header: 'Nome', value: (row) => row.name },
      { header: 'Quantidade Despesas', kind: 'integer', value: (row) => row.count },
      { header: 'Valor Total', kind: 'money', value: (row) => row.cents },
      ...periodColumns(request, scope.zone),
    ],
    batches: [await groupExpenses(scope, request), [total]],
  });
}
