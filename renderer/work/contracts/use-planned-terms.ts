import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import type { Option } from '@renderer/ui/inputs/picker';
import { contracts, toSeconds, type Contract } from '@shared/api/work/contracts';
import { isDay, type Day } from '@shared/domain/calendar';
import { cycleAt, type ContractPeriod, type ContractTerms, type Cycle } from '@shared/domain/contract-cycle';
import { openCycleOptions, shortCycle, termsOf, withEntry } from './terms';

interface Typed {
  start_date?: Day | null;
  finish_date?: Day | null;
  period?: ContractPeriod | null;
  hours_qty: number | null;
  quota_from: Day | null;
  /** Undefined until the person chooses. */
  prorate?: boolean | null;
}

interface Plan {
  prorate: boolean;
  /** A cycle that would be cut short. */
  short?: Cycle;
  /** Where the quota or periodicity was changed: the first cycle that would have it, and the others on offer. */
  change?: { from: Day; first: Cycle; options: Option<Day>[] };
}

/** What the contract's cycles would be if its form were saved now. */
export function usePlannedTerms(typed: Typed, contract: Contract | undefined): Plan {
  const { start_date, finish_date, period } = typed;
  const today = useToday();
  const readsHistory = useCan(contracts.history);
  const history = useQuery(
    contracts.history,
    contract && readsHistory ? { params: { id: contract.id } } : null,
  ).data;
  const stored = contract && history && termsOf(contract, history);
  const kept = typed.prorate ?? Boolean(contract?.prorate);
  if (!start_date || !finish_date || !period || !isDay(start_date) || !isDay(finish_date))
    return { prorate: kept };
  if (finish_date < start_date || (contract && !stored)) return { prorate: kept };

  const quota = toSeconds(typed.hours_qty ?? 0);
  const opening = stored?.opening ?? { starts_on: start_date, period, quota };
  const dated: ContractTerms = {
    start_date,
    finish_date,
    prorate: 0,
    opening: opening.starts_on === stored?.start_date ? { ...opening, starts_on: start_date } : opening,
    changes: stored?.changes ?? [],
  };
  const cycle = cycleAt(dated, typed.quota_from ?? today);
  const changesPeriod = contract && period !== contract.period;
  const changesQuota = contract && typed.hours_qty !== contract.hours_qty;
  const entry = {
    starts_on: cycle.from,
    period: changesPeriod ? period : null,
    quota: changesQuota ? quota : cycle.agreed,
  };
  const changed = withEntry(dated, entry);

  // Prorating is proposed when a cycle is first cut short. An earlier answer stands.
  const isNewlyShort = shortCycle(changed, today) && !(stored && shortCycle(stored, today));
  const prorate = typed.prorate ?? Boolean(isNewlyShort || kept);
  const planned = { ...changed, prorate: Number(prorate) };
  return {
    prorate,
    short: shortCycle(planned, today),
    change:
      history && (changesPeriod || changesQuota)
        ? {
            from: cycle.from,
            first: cycleAt(planned, cycle.from),
            options: openCycleOptions(dated, history, today),
          }
        : undefined,
  };
}
