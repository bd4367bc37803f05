import type { contractPrices, Readjustment } from '@shared/api/billing/prices';
import type { Body } from '@shared/api/core/endpoint';
import { readjusted } from '@shared/domain/billing/prices';
import { addMonths, monthOf, monthRange, shiftMonth, type Day } from '@shared/domain/calendar';
import { cycleStartFrom } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockAllHours } from '../../work/ledger/locks';
import { readTerms, type StoredTerms } from '../../work/ledger/terms';
import { loadContracts } from '../../work/contracts/named';
import { firstDayUnder, setPrices } from './contract-prices';

/** The first cycle that starts a year or more after the latest prices. Null when the term has none. */
export function readjustmentDue(terms: StoredTerms): Day | null {
  const latest = terms.prices.at(-1);
  return latest ? cycleStartFrom(terms, addMonths(firstDayUnder(terms, latest), 12)) : null;
}

export async function listReadjustments(scope: Scope): Promise<Readjustment[]> {
  const today = dayOf(scope.now, scope.zone);
  const { to } = monthRange(shiftMonth(monthOf(today), 1));
  const contracts = await loadContracts(scope, undefined, { from: today, to });
  return contracts
    .flatMap((terms) => {
      const [due_on, latest] = [readjustmentDue(terms), terms.prices.at(-1)];
      if (!latest || !due_on || due_on > to) return [];
      return {
        contract: { id: terms.id, name: terms.name },
        client: { id: terms.client_id, name: terms.client_name },
        due_on,
        fee: latest.fee,
        overage_rate: latest.overage_rate,
      };
    })
    .toSorted((a, b) => a.due_on.localeCompare(b.due_on));
}

/** It starts from the cycle before's prices, so sending it again corrects the percentage and never compounds it. */
export async function readjust(
  scope: Scope,
  contractId: number,
  { starts_on, percent }: Body<typeof contractPrices.readjust>,
): Promise<number> {
  const lock = await lockAllHours(scope);
  const terms = await readTerms(scope, contractId);
  const from = firstDayUnder(terms, { starts_on });
  const before = terms.prices.findLast((prices) => firstDayUnder(terms, prices) < from);
  if (!before) throw invalid('starts_on', 'Não há preços antes deste ciclo para reajustar');
  const rules = terms.prices.findLast((prices) => firstDayUnder(terms, prices) <= from) ?? before;
  return setPrices(scope, lock, terms, {
    ...rules,
    starts_on,
    fee: readjusted(before.fee, percent),
    overage_rate: readjusted(before.overage_rate, percent),
  });
}
