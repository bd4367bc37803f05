import { addDays, monthOf, monthRange, shiftMonth } from '@shared/domain/calendar';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import type { Step } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadPeople } from '../calendar/people';
import { loadFrozen } from '../ledger/frozen';
import { closeMonth } from './changes';

const MONTHS_PER_STEP = 3;
const COST = 10;

/** Closes a person's next months, in the name of whoever asked. It gives up on an obstacle that has arisen since. */
export const closingStep: Step = async (scope, { kind, user_id, author_id, last_day }) => {
  const person = found((await loadPeople(scope, isAmong('users.id', [user_id])))[0]);
  const author = await findRecord(scope, 'users', author_id ?? 0);
  const actor = author ? { id: author.id, name: author.name, client_id: null, role_permissions: [] } : null;
  const includeEarlier = kind === 'closing-with-earlier';
  const obstacle = await closeMonth(
    { ...scope, actor },
    person,
    monthOf(last_day),
    includeEarlier,
    MONTHS_PER_STEP,
  );
  const closed = (await loadFrozen(scope, [person.id])).closedThrough(person.id);
  const next_day = obstacle || !closed ? addDays(last_day, 1) : monthRange(shiftMonth(closed, 1)).from;
  return { next_day, cost: COST };
};
