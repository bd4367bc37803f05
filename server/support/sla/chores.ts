// Recomputes deadlines a day's tickets at a time. The days are UTC's: they only divide the work.
import { addDays } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { DAY } from '@shared/domain/time';
import { choreOf, doOrLeave } from '../../core/chores';
import type { Scope, Step } from '../../core/scope';
import { recomputeDeadlines } from './recompute';

const COST = { day: 1, ticket: 0.2 };

export const deadlinesStep: Step = async (scope, { next_day }) => {
  const start = Date.parse(next_day) / 1000;
  const opened = await scope.db
    .selectFrom('tickets')
    .innerJoin('ticket_slas', 'ticket_slas.ticket_id', 'tickets.id')
    .select('id')
    .where('created_at', '>=', start)
    .where('created_at', '<', start + DAY)
    .where('applies', '=', 1)
    .orderBy('id')
    .execute();
  await recomputeDeadlines(scope, idsOf(opened));
  return { next_day: addDays(next_day, 1), cost: COST.day + COST.ticket * opened.length };
};

/** Of the tickets opened on these days, each counted from 1970. */
export function recomputeOpenedOn(scope: Scope, dayNumbers: number[]): Promise<void> {
  const days = dayNumbers.map((count) => new Date(count * DAY * 1000).toISOString().slice(0, 10));
  const chores = days.map((day) => choreOf({ kind: 'deadlines' }, { from: day, to: day }));
  return doOrLeave(scope, chores, deadlinesStep);
}
