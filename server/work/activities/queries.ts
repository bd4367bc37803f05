import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { activities, Activity } from '@shared/api/work/activities';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { idsOf } from '@shared/domain/rows';
import { dayOf, toIso, toWallTime } from '@shared/domain/time';
import { presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { allOf, equalities, isAmong, pageByIds, toPage, type RowOf } from '../../db/lists';
import { matchesLongSearch, type SearchedTable } from '../../db/long-search';
import type { ExportScope, RequestScope } from '../../http/route';
import { activityExpenses } from '../expenses/totals';
import { loadFrozenOf } from '../ledger/frozen';
import { loadFreezingInvoices } from '../ledger/invoiced';
import { loadAttachments } from './attachments';
import {
  matchesFilters,
  periodOf,
  sliceInPeriod,
  sliceSums,
  sliceTimes,
  touchesPeriod,
  type Period,
} from '../ledger/filters';
import { sortActivities } from './order';

type ActivityQuery = Query<typeof activities.list>;

const NAMES = [
  'users.name as user_name',
  'types.name as type_name',
  'clients.name as client_name',
  'projects.name as project_name',
  'projects.code as project_code',
  'tickets.title as ticket_title',
] as const;

const ofSlices = (figure: RawBuilder<number>, counted: Expression<SqlBool>): RawBuilder<number> =>
  sql`(select ${figure} from activity_slices where activity_id = activities.id and ${counted})`;

const TIMES = ['time_total', 'time_over', 'time_extra'] as const;

const isCounted = ({ zone }: Scope, period: Period, contractId?: number | null): Expression<SqlBool> =>
  allOf([sliceInPeriod(period, zone), ...equalities({ 'activity_slices.contract_id': contractId })]);

function timesOf(scope: Scope, period: Period, contractId?: number | null) {
  const [sums, counted] = [sliceSums(period, scope.zone), isCounted(scope, period, contractId)];
  return TIMES.map((name) => ofSlices(sums[name], counted).as(name));
}

const selectActivities = (scope: Scope, period: Period, contractId?: number | null) =>
  scope.db
    .selectFrom('activities')
    .leftJoin('users', 'users.id', 'activities.user_id')
    .leftJoin('activity_types as types', 'types.id', 'activities.type_id')
    .leftJoin('projects', 'projects.id', 'activities.project_id')
    .leftJoin('tickets', 'tickets.id', 'activities.ticket_id')
    .leftJoin('clients', 'clients.id', 'activities.client_id')
    .selectAll('activities')
    .select(NAMES)
    .select(timesOf(scope, period, contractId))
    .select([
      ofSlices(sql`max(overlapping)`, sliceInPeriod(period, scope.zone)).as('overlapping'),
      activityExpenses(scope).as('expense_cents'),
    ]);

export type SheetActivity = Pick<
  RowOf<typeof selectActivities>,
  | `${'user' | 'type' | 'client' | 'project'}_name`
  | (typeof TIMES)[number]
  | 'project_code'
  | 'ticket_id'
  | 'ticket_title'
  | 'description'
  | 'started_at'
  | 'ended_at'
  | 'billable'
>;

async function presentActivities(
  scope: RequestScope,
  rows: RowOf<typeof selectActivities>[],
): Promise<Activity[]> {
  const attachmentsOf = await loadAttachments(scope, idsOf(rows));
  const { isFrozen } = await loadFrozenOf(scope, rows);
  const invoiced = await loadFreezingInvoices(scope, isAmong('activity_id', idsOf(rows)));
  return rows.map((row) => {
    const attachments = attachmentsOf(row.id);
    const client = presentReference(row.client_id, row.client_name);
    const project = presentReference(row.project_id, row.project_name);
    return {
      id: row.id,
      uuid: row.uuid,
      description: row.description,
      timestamp_start: toWallTime(row.started_at, scope.zone),
      timestamp_end: row.ended_at === null ? null : toWallTime(row.ended_at, scope.zone),
      utc_start: toIso(row.started_at),
      mode: row.mode,
      locked: isFrozen(row.user_id, dayOf(row.started_at, scope.zone)),
      invoice_number: invoiced.get(row.id) ?? null,
      overlaps: row.overlapping === 1,
      user_id: row.user_id,
      user: { id: row.user_id, name: row.user_name ?? '' },
      project_id: row.project_id,
      project: project && { ...project, code: row.project_code ?? '', client },
      ticket_id: row.ticket_id,
      ticket: row.ticket_id === null ? null : { id: row.ticket_id, title: row.ticket_title ?? '' },
      billable: row.billable,
      placed: row.placed,
      handed_over: row.ended_at !== null && row.ended_at === row.handed_over_at,
      client_id: row.client_id,
      client,
      type_id: row.type_id,
      type: { id: row.type_id, name: row.type_name ?? '' },
      time_total: row.time_total,
      time_over: row.time_over,
      time_extra: row.time_extra,
      total: (row.ended_at ?? row.started_at) - row.started_at,
      expenses_total: row.expense_cents / 100,
      attachment: attachments[0]?.url ?? null,
      attachments,
      ...presentStamps(row, scope.zone),
    };
  });
}

/** Whole activities, newest first. */
export async function readActivities(scope: RequestScope, which: Expression<SqlBool>): Promise<Activity[]> {
  const rows = selectActivities(scope, {})
    .where(which)
    .orderBy('activities.started_at', 'desc')
    .orderBy('activities.id', 'desc');
  return presentActivities(scope, await rows.execute());
}

export async function readActivity(scope: RequestScope, id: number): Promise<Activity> {
  return found((await readActivities(scope, sql`activities.id = ${id}`))[0]);
}

const SEARCHED: SearchedTable = {
  table: 'activities',
  columns: ['description'],
  related: (having) => ({
    project_id: having('projects', 'name', 'code'),
    client_id: having('clients', 'name'),
  }),
};

async function matchingActivities(scope: SignedInScope, query: ActivityQuery) {
  const period = periodOf(query, scope.zone);
  const filters = allOf([matchesFilters(scope, 'activities', query), await touchesPeriod(scope, period)]);
  const sought = await matchesLongSearch(scope, selectIds(scope, filters), SEARCHED, query.search);
  return { period, matches: allOf([filters, sought]) };
}

const selectIds = ({ db }: Scope, matches: Expression<SqlBool>) =>
  db.selectFrom('activities').select('activities.id').where(matches);

/** Of the whole list. A search runs once for both the count and the sums. */
async function addUp(
  scope: SignedInScope,
  query: ActivityQuery,
  period: Period,
  matches: Expression<SqlBool>,
) {
  const sums = sliceSums(period, scope.zone);
  return scope.db
    .with('matching', () => selectIds(scope, matches))
    .selectFrom('activity_slices')
    .select([
      sql<number>`(select count(*) from matching)`.as('count'),
      sums.time_total.as('time_total'),
      sums.time_over.as('time_over'),
      sums.time_extra.as('time_extra'),
    ])
    .where(allOf([matchesFilters(scope, 'activity_slices', query), sliceInPeriod(period, scope.zone)]))
    .$if(Boolean(query.search), (slices) =>
      slices.where(sql<SqlBool>`activity_id in (select id from matching)`),
    )
    .executeTakeFirstOrThrow();
}

export async function listActivities(
  scope: SignedInScope & RequestScope,
  query: ActivityQuery,
): Promise<Reply<typeof activities.list>> {
  const { period, matches } = await matchingActivities(scope, query);
  const added = addUp(scope, query, period, matches);
  const readPage = async (): Promise<Activity[]> => {
    // A search that finds nothing is not run again.
    if (query.search && (await added).count === 0) return [];
    const rows = await pageByIds(sortActivities(selectIds(scope, matches), query), query, (ids) =>
      selectActivities(scope, period, query.contract_id).where(isAmong('activities.id', ids)).execute(),
    );
    return presentActivities(scope, rows);
  };
  // PostgreSQL works on both at once.
  const [{ count, ...totals }, data] = await Promise.all([added, readPage()]);
  return { ...toPage(data, count, query), totals };
}

/**
 * The list's rows with only what its sheet shows: presenting them whole would take most of an export's time.
 * An activity comes once for each of its slices, which is quicker than a subquery for each of its sums.
 */
export async function* allActivities(
  scope: SignedInScope & ExportScope,
  query: ActivityQuery,
): AsyncIterable<SheetActivity[]> {
  const { period, matches } = await matchingActivities(scope, query);
  const times = sliceTimes(period, scope.zone);
  const shown = sortActivities(selectActivities(scope, period).where(matches), query)
    .leftJoin('activity_slices', (join) =>
      join.onRef('activity_id', '=', 'activities.id').on(isCounted(scope, period, query.contract_id)),
    )
    .clearSelect()
    .select([
      'activities.id',
      'activities.description',
      'activities.started_at',
      'activities.ended_at',
      'activities.ticket_id',
      'activities.billable',
    ])
    .select(NAMES)
    .select(TIMES.map((name) => sql<number>`coalesce(${times[name]}, 0)`.as(name)));
  let unfinished: (SheetActivity & { id: number })[] = [];
  for await (const slices of scope.stream(shown)) {
    const rows = unfinished;
    for (const slice of slices) {
      const last = rows.at(-1);
      if (last?.id === slice.id) for (const name of TIMES) last[name] += slice[name];
      else rows.push(slice);
    }
    unfinished = rows.splice(-1);
    yield rows;
  }
  yield unfinished;
}
