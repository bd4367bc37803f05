import type { margins } from '@shared/api/billing/margins';
import type { Reply } from '@shared/api/core/endpoint';
import { pricesFor } from '@shared/domain/billing/prices';
import { CYCLE_MONTHS, cycleAt } from '@shared/domain/contract-cycle';
import { shareOf } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { loadContracts } from '../../work/contracts/named';

/** A contract with one cycle for its whole term does not recur. */
export async function readRecurring(scope: Scope): Promise<Reply<typeof margins.recurring>> {
  const today = dayOf(scope.now, scope.zone);
  const rows = (await loadContracts(scope, undefined, { from: today, to: today })).flatMap((contract) => {
    const { id, name, client_id, client_name, prices } = contract;
    const cycle = cycleAt(contract, today);
    const { period } = cycle;
    if (period === 'C') return [];
    const fee = pricesFor(prices, cycle)?.fee ?? null;
    const monthly = fee === null ? null : shareOf(fee, 1, CYCLE_MONTHS[period]);
    return { id, name, client: { id: client_id, name: client_name }, period, fee, monthly };
  });
  return {
    data: rows.toSorted((a, b) => (b.monthly ?? -1) - (a.monthly ?? -1)),
    monthly: sumOf(rows, ({ monthly }) => monthly ?? 0),
  };
}
