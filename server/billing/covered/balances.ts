// Contracts' balances, as drafts, invoices and statements show them. They hold no price.
import type { Balance } from '@shared/api/billing/figures';
import type { DayRange } from '@shared/domain/calendar';
import type { Scope } from '../../core/scope';
import { loadContracts, type NamedContract } from '../../work/contracts/named';
import { withBalances, type CycleBalance } from '../../work/contracts/usage';
import { cycleKey } from './keys';

export function presentBalance({ id, name }: NamedContract, cycle: CycleBalance): Balance {
  const { from, to, quota, carried, spent, overage, remaining } = cycle;
  return {
    contract_id: id,
    contract: name,
    from,
    to,
    quota,
    carried,
    spent,
    overage,
    remaining,
    hours_key: cycleKey(id, from),
  };
}

/** Of a client's cycles that touch the days, counted up to the last of them. It needs neither prices nor the set-up. */
export async function listBalances(scope: Scope, clientId: number, days: DayRange): Promise<Balance[]> {
  const contracts = await withBalances(scope, await loadContracts(scope, clientId, days), days, days.to);
  return contracts.flatMap((contract) => contract.balances.map((cycle) => presentBalance(contract, cycle)));
}
