// Hours from before a person's own are history. Unless the user says that it counts, their bank starts after it.
import { addDays, type Day } from '@shared/domain/calendar';
import { dayInterval, dayOf, type Interval } from '@shared/domain/time';
import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { recomputeOpenDays } from '../../work/ledger/recompute';
import type { Publishing } from '../planning/plan';

export interface History {
  seconds: number;
  bank_starts_on: Day;
}

/** The first day of the person's own hours, or else of their account. Null where no import may move their bank. */
async function ownSince({ db, zone, now }: Scope, userId: number): Promise<{ day: Day; start: Day } | null> {
  const user = await db
    .selectFrom('users')
    .leftJoin('employments', 'employments.user_id', 'users.id')
    .select(['users.created_at', 'has_bank', 'bank_starts_on'])
    .where('users.id', '=', userId)
    .executeTakeFirst();
  const closed = await db
    .selectFrom('closed_months')
    .select('month')
    .where('user_id', '=', userId)
    .limit(1)
    .executeTakeFirst();
  if (user?.has_bank === 0 || closed) return null;
  const start = user?.bank_starts_on ?? '';
  const firstFrom = async (day: Day): Promise<Day | undefined> =>
    (
      await db
        .selectFrom('activity_slices')
        .select('day')
        .where('user_id', '=', userId)
        .where('day', '>=', day)
        .orderBy('day')
        .limit(1)
        .executeTakeFirst()
    )?.day;
  // A start date set ahead of any hours says which of them are to count.
  if (start && !(await firstFrom(''))) return null;
  return { start, day: (await firstFrom(start)) ?? dayOf(user?.created_at ?? now, zone) };
}

/** Null where the bank would count none of these hours as history. `inOrder` is by start. */
export async function findHistory(
  scope: Scope,
  userId: number,
  inOrder: Interval[],
): Promise<History | null> {
  const since = inOrder.length > 0 && (await ownSince(scope, userId));
  if (!since) return null;
  const [from, until] = [since.start, since.day].map((day) => (day ? dayInterval(day, scope.zone).start : 0));
  const earlier = inOrder.filter(({ start }) => start >= (from ?? 0) && start < (until ?? 0));
  if (earlier.length === 0) return null;
  const end = earlier.reduce((last, interval) => Math.max(last, interval.end), 0);
  const after = addDays(dayOf(end - 1, scope.zone), 1);
  return {
    seconds: earlier.reduce((sum, interval) => sum + interval.end - interval.start, 0),
    bank_starts_on: after < since.day ? after : since.day,
  };
}

export async function startBankAfter(
  scope: Publishing,
  user_id: number,
  { bank_starts_on }: History,
): Promise<void> {
  const { id } =
    (await scope.db
      .selectFrom('employments')
      .select('id')
      .where('user_id', '=', user_id)
      .executeTakeFirst()) ?? (await insertRecord(scope, 'employments', { user_id }));
  await scope.amend('employments', id, 0, { bank_starts_on });
  await recomputeOpenDays(scope, { userId: user_id, to: bank_starts_on, whole: true });
}
