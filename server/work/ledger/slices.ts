import { sql, type Insertable } from 'kysely';
import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { daysDecidedBy, daysDeciding, sliceDays } from '@shared/domain/overtime';
import { dayInterval, dayOf, splitAtMidnight } from '@shared/domain/time';
import type { NewRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches, insertRows } from '../../db/bulk';
import { isAmong } from '../../db/lists';
import type { Tables } from '../../db/tables';
import { loadPeople } from '../calendar/people';
import { loadCalendar, type Calendar } from '../calendar/queries';
import { chargeHours } from './charging';
import { assertOpenFrom } from './frozen';
import type { HoursLock } from './locks';
import { keyOfSlice } from './weighing';

type Span = Pick<NewRecord<'activities'>, 'started_at' | 'ended_at'>;

const DAYS_PER_BATCH = 45;

const daysTouched = ({ started_at, ended_at }: Span, zone: string): Day[] =>
  splitAtMidnight({ start: started_at, end: ended_at ?? started_at }, zone).map(({ day }) => day);

/** Days near one another, which one query can serve. */
function* batchesOf(inOrder: Day[]): Iterable<DayRange & { days: Day[] }> {
  for (let rest = inOrder; rest[0];) {
    const limit = addDays(rest[0], DAYS_PER_BATCH);
    const days = rest.filter((day) => day < limit);
    yield { from: rest[0], to: days.at(-1) ?? limit, days };
    rest = rest.slice(days.length);
  }
}

type Slice = Insertable<Tables['activity_slices']>;

/** Makes `wanted` the person's slices of these days. Most are as they were, and writing one changes many indexes. */
async function storeSlices(
  { db }: Scope,
  { userId }: HoursLock,
  days: Day[],
  wanted: Slice[],
): Promise<void> {
  const stored = await db
    .selectFrom('activity_slices')
    .selectAll()
    .where('user_id', '=', userId)
    .where('day', 'in', days)
    .execute();
  const outdated = new Map(stored.map((slice) => [keyOfSlice(slice), slice]));
  const fresh: Slice[] = [];
  for (const slice of wanted) {
    const old = outdated.get(keyOfSlice(slice));
    const isSame = old && Object.entries(slice).every(([name, value]) => Reflect.get(old, name) === value);
    if (isSame) outdated.delete(keyOfSlice(slice));
    // Overtime is worked out anew, and what an invoice counted is kept.
    else fresh.push(old?.frozen_by ? { ...old, ...slice } : { ...slice, adjustment: 0 });
  }
  for (const batch of inBatches([...outdated.values()])) {
    const keys = batch.map(({ activity_id, day }) => sql`(cast(${activity_id} as integer), ${day})`);
    await sql`delete from activity_slices where (activity_id, day) in (select * from (values ${sql.join(keys)}) as keys)`.execute(
      db,
    );
  }
  await insertRows(db, 'activity_slices', fresh);
}

async function rewriteSlices(
  scope: Scope,
  lock: HoursLock,
  inOrder: Day[],
  calendar: Calendar,
): Promise<void> {
  const { db, zone } = scope;
  const { userId } = lock;
  const toCharge: DayRange[] = [];
  for (const { from, to, days } of batchesOf(inOrder)) {
    const deciding = daysDeciding({ from, to });
    const activities = await db
      .selectFrom('activities')
      .select([
        'id',
        'started_at as start',
        'ended_at as end',
        'user_id',
        'project_id',
        'ticket_id',
        'client_id',
        'type_id',
        'placed',
      ])
      .where('user_id', '=', userId)
      .where('ended_at', '>', dayInterval(deciding.from, zone).start)
      .where('started_at', '<', dayInterval(deciding.to, zone).end)
      .$narrowType<{ end: number }>()
      .execute();
    const slices = sliceDays(activities, days, (day) => calendar(userId, day), zone).map(
      ({ activity, start: started_at, end: ended_at, ...figures }) => {
        const { id: activity_id, start, end: _end, placed: _placed, ...dimensions } = activity;
        return {
          activity_id,
          started_at,
          ended_at,
          ...dimensions,
          ...figures,
          overlapping: Number(figures.overlapping),
          continued: Number(start < started_at),
        };
      },
    );
    await storeSlices(scope, lock, days, slices);
    if (slices.some(({ client_id }) => client_id !== null)) toCharge.push({ from, to });
  }
  // Only now is no old slice left, and rounding depends on all of an activity's.
  for (const { from, to } of toCharge)
    await chargeHours(scope, lock, sql`user_id = ${userId} and day between ${from} and ${to}`);
}

/** Slices anew each person's changed days, and the open days around them that share a shift's figures. */
export async function sliceAround(scope: Scope, changed: Map<HoursLock, Day[]>): Promise<void> {
  const reach = new Map([...new Set([...changed.values()].flat())].map((day) => [day, daysDecidedBy(day)]));
  const reachedBy = (days: Day[]): Day[] =>
    [...new Set(days.flatMap((day) => reach.get(day) ?? []))].toSorted();
  const everyDay = reachedBy([...reach.keys()]);
  const [from, to] = [everyDay[0], everyDay.at(-1)];
  if (!from || !to) return;
  const userIds = [...changed.keys()].map(({ userId }) => userId);
  const people = await loadPeople(scope, isAmong('users.id', userIds));
  const calendar = await loadCalendar(scope, people, daysDeciding({ from, to }));
  for (const [lock, days] of changed) {
    const open = reachedBy(days).filter((day) => !calendar(lock.userId, day).closed);
    await rewriteSlices(scope, lock, open, calendar);
  }
}

/**
 * Call it after any write to a person's activities, with the old and new version of each. It refuses frozen ones,
 * which rolls the write back. Whole days are sliced anew, because overtime depends on all of a day's shifts.
 */
export async function reslice(scope: Scope, lock: HoursLock, versions: Span[]): Promise<void> {
  if (versions.length === 0) return;
  const start = versions.reduce((first, { started_at }) => Math.min(first, started_at), Infinity);
  await assertOpenFrom(scope, lock, dayOf(start, scope.zone));
  const days = new Set(versions.flatMap((version) => daysTouched(version, scope.zone)));
  await sliceAround(scope, new Map([[lock, [...days]]]));
}
