import type { Day } from '@shared/domain/calendar';
import { sliceDay } from '@shared/domain/overtime';
import { dayInterval, splitAtMidnight } from '@shared/domain/time';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { loadWorkDays } from '../work-calendar/queries';

type Span = Pick<Row<'activities'>, 'started_at' | 'ended_at'>;

export const daysTouched = ({ started_at, ended_at }: Span, zone: string): Day[] =>
  splitAtMidnight({ start: started_at, end: ended_at ?? started_at }, zone).map(({ day }) => day);

/** Recomputes whole days, because overtime depends on all of a day. The caller holds the user's lock. */
export async function rewriteSlices(scope: Scope, userId: number, days: Day[]): Promise<void> {
  const { db, zone } = scope;
  for (const workDay of await loadWorkDays(scope, userId, [...new Set(days)])) {
    const { start, end } = dayInterval(workDay.day, zone);
    const rows = await db
      .selectFrom('activities')
      .select([
        'id',
        'started_at as start',
        'ended_at as end',
        'user_id',
        'project_id',
        'client_id',
        'type_id',
      ])
      .where('user_id', '=', userId)
      .where('ended_at', '>', start)
      .where('started_at', '<', end)
      .$narrowType<{ end: number }>()
      .execute();
    const slices = sliceDay(rows, workDay, zone).map(
      ({ activity, start: started_at, end: ended_at, ...figures }) => {
        const { id: activity_id, start: _start, end: _end, ...dimensions } = activity;
        const overlapping = Number(figures.overlapping);
        return {
          activity_id,
          day: workDay.day,
          started_at,
          ended_at,
          ...dimensions,
          ...figures,
          overlapping,
        };
      },
    );
    await db
      .deleteFrom('activity_slices')
      .where('user_id', '=', userId)
      .where('day', '=', workDay.day)
      .execute();
    if (slices.length > 0) await db.insertInto('activity_slices').values(slices).execute();
  }
}

/** A project's hours follow it to its new client. */
export async function moveProjectHours({ db }: Scope, { id, client_id }: Row<'projects'>): Promise<void> {
  await db.updateTable('activities').set({ client_id }).where('project_id', '=', id).execute();
  await db.updateTable('activity_slices').set({ client_id }).where('project_id', '=', id).execute();
}
