import { shiftMonth, type Day, type Month } from './calendar';
import { sumOf } from './rows';
import type { Attendance, WorkDay } from './work-policy';

/** The part of a day's shortfall that comes off the bank: all of it where the policy says so, or none. */
export const debitedShortfall = ({ policy, inBank }: WorkDay, short: number): number =>
  policy.debits_short_days && inBank ? short : 0;

/** `worked` is the clock time of the shifts that began on the day. */
export function attendanceOn(workDay: WorkDay, worked: number, today: Day): Attendance {
  const { day, tracked, policy, inBank, absences } = workDay;
  // Nothing can be missing from a day before the person is tracked, so it expects no more than was worked.
  const expected = tracked ? workDay.expected : Math.min(workDay.expected, worked);
  // As with an excess, a shortfall within the tolerance is nothing.
  const short = day < today && expected - worked > policy.tolerance ? expected - worked : 0;
  const taken = sumOf(absences, ({ kind, seconds }) => (inBank && kind === 'compensation' ? seconds : 0));
  return { worked, expected, short, compensed: taken + debitedShortfall(workDay, short) };
}

/** Seconds into the bank, or out of it when negative. */
export interface Movement {
  month: Month;
  seconds: number;
}

export interface Balance {
  balance: number;
  /** Unused for `validMonths` or more. It stays in the balance until it is paid out or taken. */
  overdue: number;
  /** Becomes overdue in the next month. */
  expiring: number;
}

/** The balance at a month's end. The oldest hours are used first. */
export function balanceAt(month: Month, movements: readonly Movement[], validMonths: number): Balance {
  const sum = (counts: (movement: Movement) => boolean): number =>
    sumOf(movements, (movement) => (movement.month <= month && counts(movement) ? movement.seconds : 0));
  const used = sum(({ seconds }) => seconds < 0);
  const unusedThrough = (last: Month): number =>
    Math.max(0, used + sum((movement) => movement.seconds > 0 && movement.month <= last));
  const overdue = unusedThrough(shiftMonth(month, -validMonths));
  return {
    balance: sum(() => true),
    overdue,
    expiring: unusedThrough(shiftMonth(month, 1 - validMonths)) - overdue,
  };
}
