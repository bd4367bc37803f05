import { sql, type NotNull } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { projects, type Project, type ProjectStatusLog } from '@shared/api/work/projects';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import {
  isAmong,
  paginate,
  paginateLong,
  presentBatches,
  refine,
  withinPeriod,
  type Paging,
  type RowOf,
} from '../../db/lists';
import type { ExportScope } from '../../http/route';
import { presentStatusLog, selectStatusLogs } from '../../platform/lookups/status-logs';
import { loadUse, type Use } from './use';

type ProjectQuery = Query<typeof projects.list>;

const selectProjects = (db: Db) =>
  db
    .selectFrom('projects')
    .leftJoin('project_statuses as statuses', 'statuses.id', 'projects.status_id')
    .leftJoin('clients', 'clients.id', 'projects.client_id')
    .leftJoin('users as owners', 'owners.id', 'projects.owner_id')
    .selectAll('projects')
    .select(['statuses.name as status_name', 'statuses.color as status_color', 'statuses.working'])
    .select(['clients.name as client_name', 'owners.name as owner_name'])
    .$narrowType<{ status_name: NotNull; working: NotNull }>();

async function presentProjects(
  scope: Scope,
  rows: RowOf<typeof selectProjects>[],
  withUse = true,
): Promise<Project[]> {
  const { db, zone } = scope;
  const useOf = withUse ? await loadUse(scope, rows) : undefined;
  const ifSeesPrices = (cents: number | null): number | null => (can(scope, 'prices.show') ? cents : null);
  const presentUse = (use: Use | undefined): Project['use'] =>
    use ? { ...use, amount: ifSeesPrices(use.amount) } : null;
  const teams = await db
    .selectFrom('project_teams')
    .innerJoin('teams', 'teams.id', 'project_teams.team_id')
    .select(['project_id', 'teams.id', 'teams.name'])
    .where(isAmong('project_id', idsOf(rows)))
    .orderBy('teams.name')
    .execute();
  const teamsOf = Map.groupBy(teams, (team) => team.project_id);
  return rows.map((row) =>
    present(projects.show.response, row, {
      status: { id: row.status_id, name: row.status_name, color: row.status_color, working: row.working },
      client: presentReference(row.client_id, row.client_name),
      owner: presentReference(row.owner_id, row.owner_name),
      teams: (teamsOf.get(row.id) ?? []).map(({ id, name }) => ({ id, name })),
      budget_amount: ifSeesPrices(row.budget_amount),
      use: presentUse(useOf?.get(row.id)),
      ...presentStamps(row, zone),
    }),
  );
}

export async function readProject(scope: Scope, id: number): Promise<Project> {
  const [project] = await presentProjects(
    scope,
    await selectProjects(scope.db).where('projects.id', '=', id).execute(),
  );
  return found(project);
}

function matchingProjects({ db, zone }: Scope, query: ProjectQuery) {
  const period = query.all || query.active ? {} : { from: query.start_date, to: query.end_date };
  const rows = selectProjects(db)
    .where(withinPeriod('projects.created_at', period, zone))
    .$if(query.budgeted === 1, (all) =>
      all.where(sql`coalesce(budget_seconds, budget_amount)`, 'is not', null),
    );
  return refine(rows, query, {
    search: ['projects.code', 'projects.name', 'clients.name', 'owners.name', 'statuses.name'],
    pickerSearch: ['projects.code', 'projects.name', 'clients.name', 'statuses.name'],
    filters: {
      'projects.client_id': query.client_id,
      'projects.owner_id': query.owner_id,
      'projects.status_id': query.status_id,
      'statuses.working': query.active || null,
    },
    sorts: {
      code: 'projects.code',
      name: { text: 'projects.name' },
      client: { text: 'clients.name' },
      owner: { text: 'owners.name' },
      status: 'statuses.position',
      created_at: 'projects.created_at',
      id: 'projects.id',
    },
    defaultSort: { key: 'created_at', direction: 'desc' },
  });
}

export const listProjects = (scope: Scope, query: ProjectQuery): Promise<Page<Project>> =>
  paginateLong(scope.db, matchingProjects(scope, query), query, (rows) =>
    presentProjects(scope, rows, query.with_use === 1),
  );

export const allProjects = (scope: ExportScope, query: ProjectQuery): AsyncIterable<Project[]> =>
  presentBatches(scope.stream(matchingProjects(scope, query)), (rows) => presentProjects(scope, rows));

export function listStatusLogs(
  { db, zone }: Scope,
  projectId: number,
  paging: Paging,
): Promise<Page<ProjectStatusLog>> {
  return paginate(selectStatusLogs(db, 'project', projectId), paging, (rows) =>
    rows.map((row) => ({
      ...presentStatusLog(row),
      comment: row.comment,
      start_timestamp: toWallTime(row.created_at, zone),
    })),
  );
}
