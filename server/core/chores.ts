// A write does the first of its chores, and leaves to the backlog what would keep others waiting.
import type { DayRange } from '@shared/domain/calendar';
import { insertRows } from '../db/bulk';
import { announceBacklog } from './backlog';
import type { Chore, Scope, Step } from './scope';

const COST_WITHIN_A_WRITE = 50;
/** So many leave a backlog anyway, and listing them has kept others waiting long enough. */
const TOO_MANY_TO_START = 100;

export const choreOf = (subject: Pick<Chore, 'kind'> & Partial<Chore>, { from, to }: DayRange): Chore => ({
  user_id: null,
  client_id: null,
  contract_id: null,
  author_id: null,
  ...subject,
  first_day: from,
  last_day: to,
  next_day: from,
});

export const isUnfinished = ({ next_day, last_day }: Chore): boolean => next_day <= last_day;

/** A small company's chores are all done when this returns. */
export async function doOrLeave(scope: Scope, chores: Chore[], step: Step, whole = false): Promise<void> {
  let spent = chores.length < TOO_MANY_TO_START ? 0 : Infinity;
  for (const chore of chores) {
    while (isUnfinished(chore) && (whole || spent < COST_WITHIN_A_WRITE)) {
      const { next_day, cost } = await step(scope, chore);
      chore.next_day = next_day;
      spent += cost;
    }
  }
  const left = chores.filter(isUnfinished);
  if (left.length === 0) return;
  await insertRows(scope.db, 'backlog', left);
  announceBacklog(scope);
}
