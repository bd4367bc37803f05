import { sql } from 'kysely';
import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { sliceDay } from '@shared/domain/overtime';
import { idsOf } from '@shared/domain/rows';
import { dayInterval, dayOf, splitAtMidnight } from '@shared/domain/time';
import type { WorkDay } from '@shared/domain/work-policy';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches, insertRows } from '../../db/bulk';
import { allOf, equalities, isAmong } from '../../db/lists';
import { chargeHours } from '../contracts/charging';
import { loadLocks } from '../closings/lock';
import { loadPeople } from '../calendar/people';
import { loadCalendar, loadWorkDays } from '../calendar/queries';

type Span = Pick<Row<'activities'>, 'started_at' | 'ended_at'>;

const DAYS_PER_BATCH = 45;

export const daysTouched = ({ started_at, ended_at }: Span, zone: string): Day[] =>
  splitAtMidnight({ start: started_at, end: ended_at ?? started_at }, zone).map(({ day }) => day);

/** Days near one another, which one query can serve. */
function* batchesOf(workDays: WorkDay[]): Iterable<DayRange & { workDays: WorkDay[] }> {
  for (let rest = workDays; rest[0];) {
    const limit = addDays(rest[0].day, DAYS_PER_BATCH);
    const batch = rest.filter(({ day }) => day < limit);
    yield { from: rest[0].day, to: batch.at(-1)?.day ?? limit, workDays: batch };
    rest = rest.slice(batch.length);
  }
}

async function sliceWorkDays(scope: Scope, userId: number, inOrder: WorkDay[]): Promise<void> {
  const { db, zone } = scope;
  for (const { from, to, workDays } of batchesOf(inOrder)) {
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
      ])
      .where('user_id', '=', userId)
      .where('ended_at', '>', dayInterval(from, zone).start)
      .where('started_at', '<', dayInterval(to, zone).end)
      .$narrowType<{ end: number }>()
      .execute();
    const slices = workDays.flatMap((workDay) =>
      sliceDay(activities, workDay, zone).map(
        ({ activity, start: started_at, end: ended_at, ...figures }) => {
          const { id: activity_id, start, end: _end, ...dimensions } = activity;
          const overlapping = Number(figures.overlapping);
          return {
            activity_id,
            day: workDay.day,
            started_at,
            ended_at,
            ...dimensions,
            ...figures,
            overlapping,
            continued: Number(start < started_at),
          };
        },
      ),
    );
    await db
      .deleteFrom('activity_slices')
      .where('user_id', '=', userId)
      .where(
        'day',
        'in',
        workDays.map(({ day }) => day),
      )
      .execute();
    await insertRows(db, 'activity_slices', slices);
    if (slices.some(({ client_id }) => client_id !== null)) {
      await chargeHours(scope, sql`user_id = ${userId} and day between ${from} and ${to}`);
    }
  }
}

/** Recomputes whole days, because overtime depends on all of a day. The caller holds the user's lock, and the days are open. */
export async function rewriteSlices(scope: Scope, userId: number, days: Day[]): Promise<void> {
  await sliceWorkDays(scope, userId, await loadWorkDays(scope, userId, [...new Set(days)].toSorted()));
}

/** Takes the locks of one user, or of all in order, so that no write slices by rules that are being replaced. */
export async function lockUsers({ db }: Scope, userId?: number): Promise<number[]> {
  const rows = await db
    .selectFrom('users')
    .select('id')
    .where(allOf(equalities({ id: userId })))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return idsOf(rows);
}

interface Reach extends Partial<DayRange> {
  userId?: number;
  /** Only the days with the month and day of `from`. */
  yearly?: boolean;
}

/** After a change to the rules, recomputes the days with hours that it may reach, in open months only. */
export async function recomputeOpenDays(
  scope: Scope,
  { userId, from = '0', to = '9', yearly = false }: Reach,
): Promise<void> {
  const userIds = await lockUsers(scope, userId);
  const { closedThrough } = await loadLocks(scope, userIds);
  const daysOf = new Map<number, Day[]>();
  for (const id of userIds) {
    const rows = await scope.db
      .selectFrom('activity_slices')
      .select('day')
      .distinct()
      .where('user_id', '=', id)
      .where('day', '>', `${closedThrough(id) ?? '0'}-99`)
      .where('day', '>=', from)
      .where('day', '<=', to)
      .$if(yearly, (slices) => slices.where('day', 'like', `%${from.slice(4)}`))
      .orderBy('day')
      .execute();
    if (rows.length > 0)
      daysOf.set(
        id,
        rows.map(({ day }) => day),
      );
  }
  const everyDay = [...new Set([...daysOf.values()].flat())].toSorted();
  const [first, last] = [everyDay[0], everyDay.at(-1)];
  if (!first || !last) return;
  const people = await loadPeople(scope, isAmong('users.id', [...daysOf.keys()]));
  const calendar = await loadCalendar(scope, people, { from: first, to: last });
  for (const [id, days] of daysOf)
    await sliceWorkDays(
      scope,
      id,
      days.map((day) => calendar(id, day)),
    );
}

/** A project's or a ticket's hours follow it to its new client and contract, except the locked ones, which were billed as they are. */
export async function moveHours(
  scope: Scope,
  owner: 'project_id' | 'ticket_id',
  { id, client_id }: Row<'projects' | 'tickets'>,
): Promise<void> {
  const { db, zone } = scope;
  const { isLocked } = await loadLocks(scope, await lockUsers(scope));
  const activities = await db
    .selectFrom('activities')
    .select(['id', 'user_id', 'started_at'])
    .where(owner, '=', id)
    .execute();
  const ids = activities
    .filter((row) => !isLocked(row.user_id, dayOf(row.started_at, zone)))
    .map((row) => row.id);
  for (const batch of inBatches(ids)) {
    await db.updateTable('activities').set({ client_id }).where(isAmong('id', batch)).execute();
    await db.updateTable('activity_slices').set({ client_id }).where(isAmong('activity_id', batch)).execute();
    await chargeHours(scope, isAmong('activity_id', batch));
  }
}
