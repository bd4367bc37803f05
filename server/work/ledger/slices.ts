import { sql } from 'kysely';
import { addDays, type Day, type DayRange } from '@shared/domain/calendar';
import { sliceDay } from '@shared/domain/overtime';
import { dayInterval, dayOf, splitAtMidnight } from '@shared/domain/time';
import type { WorkDay } from '@shared/domain/work-policy';
import type { NewRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { insertRows } from '../../db/bulk';
import { loadWorkDays } from '../calendar/queries';
import { chargeHours } from './charging';
import { assertOpenFrom } from './frozen';
import type { HoursLock } from './locks';

type Span = Pick<NewRecord<'activities'>, 'started_at' | 'ended_at'>;

const DAYS_PER_BATCH = 45;

const daysTouched = ({ started_at, ended_at }: Span, zone: string): Day[] =>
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

export async function sliceWorkDays(scope: Scope, lock: HoursLock, inOrder: WorkDay[]): Promise<void> {
  const { db, zone } = scope;
  const { userId } = lock;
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
      await chargeHours(scope, lock, sql`user_id = ${userId} and day between ${from} and ${to}`);
    }
  }
}

/**
 * Call it after any write to a person's activities, with the old and new version of each. It refuses frozen ones,
 * which rolls the write back. Whole days are sliced anew, because overtime depends on all of a day.
 */
export async function reslice(scope: Scope, lock: HoursLock, versions: Span[]): Promise<void> {
  if (versions.length === 0) return;
  const start = versions.reduce((first, { started_at }) => Math.min(first, started_at), Infinity);
  await assertOpenFrom(scope, lock, dayOf(start, scope.zone));
  const days = new Set(versions.flatMap((version) => daysTouched(version, scope.zone)));
  await sliceWorkDays(scope, lock, await loadWorkDays(scope, lock.userId, [...days].toSorted()));
}
