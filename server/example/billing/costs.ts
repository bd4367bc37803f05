import { monthOf } from '@shared/domain/calendar';
import { createCost } from '../../billing/costs/changes';
import type { Scope } from '../../core/scope';
import { backThen, daysAgo, peopleIn } from '../kit/helpers';

const COSTS = [12_000, 10_500, 8_200, 6_800, 7_400, 5_900];
const RAISE = 600;

/** Everyone has a cost from before their first hours, and the first consultant had a raise. */
export async function fillCosts(scope: Scope): Promise<void> {
  const firstOfMonth = (days: number): string => `${monthOf(daysAgo(scope, days))}-01`;
  const staff = await peopleIn(scope, 'admin', 'manager', 'consultant', 'sales', 'finance');
  const [raised] = await peopleIn(scope, 'consultant');
  for (const [index, { id: user_id }] of staff.entries()) {
    const hourly_cost = COSTS[index % COSTS.length]!;
    await createCost(backThen(scope, 92), { user_id, hourly_cost, starts_on: firstOfMonth(124) });
    if (user_id === raised?.id)
      await createCost(scope, { user_id, hourly_cost: hourly_cost + RAISE, starts_on: firstOfMonth(31) });
  }
}
