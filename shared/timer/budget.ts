import { quotaLevel, type QuotaLevel } from '../domain/contract-cycle';
import { formatDuration } from '../domain/duration';
import type { Instant } from '../domain/time';
import type { TimerBudget, TimerState } from './state';

export interface BudgetCountdown extends TimerBudget {
  level: QuotaLevel;
}

/** The project's budget with the running timer counted in. */
export function budgetAt(budget: TimerBudget | null, now: Instant): BudgetCountdown | null {
  if (!budget) return null;
  const spent = budget.spent + Math.max(0, now - budget.countsFrom);
  return { ...budget, spent, level: quotaLevel(spent, budget.quota) };
}

export const budgetOf = ({ budget, clockOffsetMs }: TimerState, nowMs: number): BudgetCountdown | null =>
  budgetAt(budget, Math.floor((nowMs + clockOffsetMs) / 1000));

export function describeBudget(
  { unit, quota, spent }: BudgetCountdown,
  precision: 'seconds' | 'minutes',
): string {
  if (unit === 'money') return `${Math.floor((100 * spent) / quota)}% do orçamento do projeto`;
  const time = formatDuration(Math.abs(quota - spent), precision);
  return spent > quota ? `${time} além do orçamento do projeto` : `Restam ${time} no orçamento do projeto`;
}
