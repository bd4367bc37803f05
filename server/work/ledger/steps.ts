// One short step of each kind of recomputation. It applies the rules as they are now, so the order of chores is free.
import { sql, type Expression, type SqlBool } from 'kysely';
import { addDays, daysOf, type DayRange } from '@shared/domain/calendar';
import { found } from '../../core/refusals';
import type { Chore, Scope, Step } from '../../core/scope';
import { chargeHours } from './charging';
import { lockAllHours, lockHoursOf } from './locks';
import { sliceAround } from './slices';
import { weighHours } from './weighing';

/** Each takes about `COST.full`. Charging passes over every client's slices to find its own. */
const SLICES_PER_STEP = { slicing: 300, charging: 2000, weighing: 700 };
const COST = { empty: 5, full: 30 };
const MOST_DAYS = 366;

/** The chore's next days, as many as hold about `most` of the slices among `which`. */
async function stepThrough(
  { db }: Scope,
  { next_day: from, last_day }: Chore,
  { which, most }: { which: Expression<SqlBool>; most: number },
  work: (days: DayRange) => Promise<void>,
): ReturnType<Step> {
  const [limit = last_day] = [last_day, addDays(from, MOST_DAYS)].toSorted();
  const slices = await db
    .selectFrom('activity_slices')
    .select('day')
    .where(which)
    .where('day', '>=', from)
    .where('day', '<=', limit)
    .orderBy('day')
    .limit(most)
    .execute();
  const to = slices[most - 1]?.day ?? limit;
  await work({ from, to });
  return { next_day: addDays(to, 1), cost: COST.empty + (COST.full * slices.length) / most };
}

/** Days with no slice too, since another time zone moves hours onto them. */
export const slicingStep: Step = async (scope, chore) => {
  const lock = await lockHoursOf(scope, found(chore.user_id ?? undefined));
  const own = { which: sql<SqlBool>`user_id = ${lock.userId}`, most: SLICES_PER_STEP.slicing };
  return stepThrough(scope, chore, own, (days) => sliceAround(scope, new Map([[lock, daysOf(days)]])));
};

export const chargingStep: Step = async (scope, chore) => {
  const lock = await lockAllHours(scope);
  return stepThrough(scope, chore, { which: sql`1 = 1`, most: SLICES_PER_STEP.charging }, ({ from, to }) =>
    chargeHours(scope, lock, sql`client_id = ${chore.client_id} and day between ${from} and ${to}`),
  );
};

export const weighingStep: Step = async (scope, chore) => {
  const lock = await lockAllHours(scope);
  const which = sql<SqlBool>`contract_id = ${chore.contract_id}`;
  return stepThrough(scope, chore, { which, most: SLICES_PER_STEP.weighing }, ({ from, to }) =>
    weighHours(scope, lock, sql`${which} and day between ${from} and ${to}`),
  );
};
