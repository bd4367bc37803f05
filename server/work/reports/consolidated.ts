import { sql } from 'kysely';
import type { Body, ExportFormat } from '@shared/api/core/endpoint';
import {
  HOURS_GROUPS,
  type ConsolidatedRow,
  type HoursGroup,
  type hoursReports,
} from '@shared/api/work/hours-reports';
import { UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { sumOf } from '@shared/domain/rows';
import type { SignedInScope } from '../../core/scope';
import { allOf, equalities, isAmong } from '../../db/lists';
import { sheetFile } from '../../platform/exports/sheet-file';
import type { ExportFile } from '../../http/route';
import { activityCount, matchesFilters, periodOf, sliceInPeriod, sliceSums } from '../ledger/filters';
import { periodColumns, toldApart } from './labels';

type Request = Body<typeof hoursReports.consolidated>;

const GROUPS = {
  client: { column: 'activity_slices.client_id', table: 'clients', none: 'Sem cliente' },
  project: { column: 'activity_slices.project_id', table: 'projects', none: 'Sem projeto' },
  type: { column: 'activity_slices.type_id', table: 'activity_types', none: UNCLASSIFIED_TYPE.name },
  user: { column: 'activity_slices.user_id', table: 'users', none: 'Sem usuário' },
  team: { column: 'team_users.team_id', table: 'teams', none: 'Sem time' },
} as const satisfies Record<HoursGroup, object>;

function sumByGroup(scope: SignedInScope, request: Request) {
  const { db, zone } = scope;
  const { column } = GROUPS[request.group];
  const period = periodOf(request, zone);
  return db
    .selectFrom('activity_slices')
    .$if(request.group === 'team', (slices) =>
      slices
        .leftJoin('team_users', 'team_users.user_id', 'activity_slices.user_id')
        .where(allOf(equalities({ 'team_users.team_id': request.team_id }))),
    )
    .select([
      // Unclassified hours have no real type, so their row has no id, like that of hours with no client.
      sql<number | null>`nullif(${sql.ref(column)}, ${sql.lit(UNCLASSIFIED_TYPE.id)})`.as('id'),
      activityCount(period, zone).as('activities_count'),
      sliceSums(period, zone).time_total.as('seconds'),
      sliceSums(period, zone, sql`activity_slices.client_id is not null`).time_total.as('for_clients'),
    ])
    .where(allOf([matchesFilters(scope, 'activity_slices', request), sliceInPeriod(period, zone)]))
    .groupBy(sql.ref(column))
    .execute();
}

export async function consolidate(scope: SignedInScope, request: Request): Promise<ConsolidatedRow[]> {
  const { db } = scope;
  const { table, none } = GROUPS[request.group];
  const rows = await sumByGroup(scope, request);
  // Taking the few that are not billable off the clients' hours spares a second pass over all the hours.
  const unbillable = request.billable === 1 ? [] : await sumByGroup(scope, { ...request, billable: 0 });
  const unbillableOf = new Map(unbillable.map(({ id, for_clients }) => [id, for_clients]));
  const named = await db
    .selectFrom(table)
    .select(['id', 'name'])
    .where(
      isAmong(
        'id',
        rows.map(({ id }) => id),
      ),
    )
    .execute();
  const names = new Map<number | null, string>(named.map(({ id, name }) => [id, name]));
  const groups = rows.map((row) => ({ ...row, name: names.get(row.id) ?? none }));
  return (await toldApart(scope, request.group, groups))
    .toSorted((a, b) => b.seconds - a.seconds || (a.id ?? 0) - (b.id ?? 0))
    .map(({ id, name, activities_count, seconds, for_clients }) => ({
      filter: { id, name },
      result: [
        {
          activities_count,
          time_spent: seconds * 1000,
          time_billable: (for_clients - (unbillableOf.get(id) ?? 0)) * 1000,
        },
      ],
    }));
}

export async function consolidatedFile(
  scope: SignedInScope,
  request: Request,
  format: ExportFormat,
): Promise<ExportFile> {
  // The total comes from the users' rows, where a person in two teams stands once.
  const byUser = (await consolidate(scope, { ...request, group: 'user' })).map(({ result }) => result[0]);
  const total: ConsolidatedRow = {
    filter: { id: null, name: 'Total' },
    result: [
      {
        activities_count: sumOf(byUser, (row) => row.activities_count),
        time_spent: sumOf(byUser, (row) => row.time_spent),
        time_billable: sumOf(byUser, (row) => row.time_billable ?? 0),
      },
    ],
  };
  return sheetFile<ConsolidatedRow>(format, {
    title: `Atividades por ${HOURS_GROUPS[request.group]}`,
    columns: [
      { header: 'Nome', width: 40, value: (row) => row.filter.name },
      { header: 'Atividades', kind: 'integer', value: (row) => row.result[0].activities_count },
      { header: 'Total Horas', kind: 'duration', value: (row) => row.result[0].time_spent / 1000 },
      {
        header: 'Horas Faturáveis',
        kind: 'duration',
        value: (row) => (row.result[0].time_billable ?? 0) / 1000,
      },
      ...periodColumns(request, scope.zone),
    ],
    batches: [await consolidate(scope, request), [total]],
  });
}
