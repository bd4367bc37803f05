// Which hours a request is about. Lists, reports and exports all filter and add up through here.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type * as v from 'valibot';
import type { activityFilters } from '@shared/api/work/activities';
import { idsOf } from '@shared/domain/rows';
import { dayInterval, dayOf, periodEnd, toInstant, type Instant } from '@shared/domain/time';
import type { SignedInScope } from '../../core/scope';
import { allOf, equalities, isAmong } from '../../db/lists';
import { isVisibleUser } from '../calendar/people';
import { isUnclassifiedIn } from './unclassified';

export type HoursFilters = {
  [Name in keyof typeof activityFilters]?: v.InferOutput<(typeof activityFilters)[Name]>;
};

/** A missing end is open. */
export interface Period {
  start?: Instant;
  end?: Instant;
}

export const periodOf = ({ timestamp_start, timestamp_end }: HoursFilters, zone: string): Period => ({
  start: timestamp_start ? toInstant(timestamp_start, zone) : undefined,
  end: timestamp_end ? periodEnd(timestamp_end, zone) : undefined,
});

/** The filters but the period, and the row rule: without `activities.all`, one's own hours only. */
export function matchesFilters(
  scope: SignedInScope,
  table: 'activities' | 'activity_slices',
  filters: HoursFilters,
): Expression<SqlBool> {
  const userId = sql.ref(`${table}.user_id`);
  const conditions = equalities({
    [`${table}.user_id`]: filters.user_id,
    [`${table}.client_id`]: filters.client_id,
    [`${table}.project_id`]: filters.project_id,
    [`${table}.ticket_id`]: filters.ticket_id,
    [`${table}.type_id`]: filters.type_id,
  });
  if (filters.contract_id) {
    const charged = sql`activity_slices.contract_id = ${filters.contract_id}`;
    const inPeriod = sliceInPeriod(periodOf(filters, scope.zone), scope.zone);
    conditions.push(
      table === 'activities'
        ? sql`activities.id in (select activity_id from activity_slices where ${charged} and ${inPeriod})`
        : sql`${charged}`,
    );
  }
  if (filters.billable === 0 || filters.billable === 1) {
    // Few hours are not billable, and an index names them.
    const among = sql.raw(filters.billable ? 'not in' : 'in');
    const id = sql.ref(table === 'activities' ? 'activities.id' : 'activity_slices.activity_id');
    conditions.push(sql`${id} ${among} (select id from activities where billable = 0)`);
  }
  if (filters.team_id)
    conditions.push(sql`${userId} in (select user_id from team_users where team_id = ${filters.team_id})`);
  if (filters.without === 'team') conditions.push(sql`${userId} not in (select user_id from team_users)`);
  else if (filters.without === 'type') conditions.push(isUnclassifiedIn(table));
  else if (filters.without) conditions.push(sql`${sql.ref(`${table}.${filters.without}_id`)} is null`);
  return allOf([...conditions, isVisibleUser(scope, `${table}.user_id`)]);
}

export const cutsADay = (instant: Instant | undefined, zone: string): instant is Instant =>
  instant !== undefined && dayInterval(dayOf(instant, zone), zone).start !== instant;

/** On `activity_slices`. Whole days, the usual case, need only the indexed `day`. */
export function sliceInPeriod({ start, end }: Period, zone: string): Expression<SqlBool> {
  const conditions: Expression<SqlBool>[] = [];
  if (start !== undefined) conditions.push(sql`activity_slices.day >= ${dayOf(start, zone)}`);
  if (end !== undefined) conditions.push(sql`activity_slices.day <= ${dayOf(end - 1, zone)}`);
  if (cutsADay(start, zone)) conditions.push(sql`activity_slices.ended_at > ${start}`);
  if (cutsADay(end, zone)) conditions.push(sql`activity_slices.started_at < ${end}`);
  return allOf(conditions);
}

type Times = Record<'time_total' | 'time_over' | 'time_extra', RawBuilder<number>>;

/** Of a slice that `sliceInPeriod` selects. A bound inside a day clips the total; BH and HE stay whole. */
export function sliceTimes({ start, end }: Period, zone: string): Times {
  const outside = (seconds: RawBuilder<unknown>): RawBuilder<number> =>
    sql`case when ${seconds} > 0 then ${seconds} else 0 end`;
  const inside = [sql`activity_slices.seconds`];
  if (cutsADay(start, zone)) inside.push(outside(sql`${start} - activity_slices.started_at`));
  if (cutsADay(end, zone)) inside.push(outside(sql`activity_slices.ended_at - ${end}`));
  return {
    time_total: sql`${sql.join(inside, sql` - `)}`,
    time_over: sql`activity_slices.bank`,
    time_extra: sql`activity_slices.extra`,
  };
}

/** Adds up `sliceTimes`. `only` narrows the sums and not the query. */
export function sliceSums(period: Period, zone: string, only?: Expression<SqlBool>): Times {
  const sum = (figure: RawBuilder<number>): RawBuilder<number> =>
    sql`coalesce(sum(${figure}) ${only ? sql`filter (where ${only})` : sql``}, 0)`;
  const { time_total, time_over, time_extra } = sliceTimes(period, zone);
  return { time_total: sum(time_total), time_over: sum(time_over), time_extra: sum(time_extra) };
}

/** How many activities the slices that `sliceInPeriod` selects belong to: each is counted by its first slice there. */
export const activityCount = ({ start }: Period, zone: string): RawBuilder<number> =>
  sql`count(case when activity_slices.continued = 0
    or activity_slices.day = ${start === undefined ? '' : dayOf(start, zone)} then 1 end)`;

/** On `activities`: those with a second inside the period, a running one up to now. */
export async function touchesPeriod(
  { db, now, zone }: SignedInScope,
  { start, end }: Period,
): Promise<Expression<SqlBool>> {
  const conditions: Expression<SqlBool>[] = end === undefined ? [] : [sql`activities.started_at < ${end}`];
  if (start === undefined) return allOf(conditions);
  // Few activities cross into the period. Naming them leaves the rest to the index of starts alone.
  const beganBefore = cutsADay(start, zone)
    ? sql`activities.started_at < ${start} and activity_slices.ended_at > ${start}`
    : sql`continued = 1`;
  const { rows: crossing } = await sql<{ id: number; started_at: number }>`
    select id, started_at from activities where ended_at is null and user_id > 0 and ${sql.lit(Number(start <= now))} = 1
    union all
    select activities.id, activities.started_at from activity_slices join activities on activities.id = activity_id
    where day = ${dayOf(start, zone)} and ${beganBefore}`.execute(db);
  const earlier = crossing.filter(({ started_at }) => started_at < start);
  conditions.push(sql`activities.started_at >= ${Math.min(start, ...earlier.map((row) => row.started_at))}`);
  if (earlier.length > 0) {
    conditions.push(sql`(activities.started_at >= ${start} or ${isAmong('activities.id', idsOf(earlier))})`);
  }
  return allOf(conditions);
}
