import { shiftMonth, type Day, type Month } from './calendar';
import { sumOf } from './rows';
import type { WorkDay } from './work-policy';

/** What a past day lacks. As with an excess, a shortfall within the tolerance is nothing. */
export function shortfall({ day, expected, tracked, policy }: WorkDay, covered: number, today: Day): number {
  const lacking = expected - covered;
  return tracked && day < today && lacking > policy.tolerance ? lacking : 0;
}

/** The compensation taken on a day, with its shortfall where the policy says so. */
export function compensationOn(workDay: WorkDay, short: number): number {
  const taken = sumOf(workDay.absences, ({ kind, seconds }) => (kind === 'compensation' ? seconds : 0));
  return taken + (workDay.policy.debits_short_days && workDay.inBank ? short : 0);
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
