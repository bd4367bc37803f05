import type { Option } from '@renderer/ui/inputs/picker';
import type { Contract, ContractHistory } from '@shared/api/work/contracts';
import { addMonths, formatDays, type Day } from '@shared/domain/calendar';
import {
  CONTRACT_PERIODS,
  cycleAt,
  cyclesOf,
  type ContractTerms,
  type Cycle,
  type HistoryEntry,
} from '@shared/domain/contract-cycle';
import { formatHours } from './figures';

const MONTHS_AHEAD = 36;

export const termsOf = (
  { start_date, finish_date, prorate = 0 }: Contract,
  { opening, changes }: ContractHistory,
): ContractTerms => ({ start_date, finish_date, prorate, opening, changes });

/** The terms as they would be once the entry is saved. */
export function withEntry(terms: ContractTerms, entry: HistoryEntry): ContractTerms {
  const changes = [...terms.changes, entry].toSorted((a, b) => a.starts_on.localeCompare(b.starts_on));
  return { ...terms, changes };
}

const cyclesInSight = (terms: ContractTerms, today: Day): Cycle[] =>
  cyclesOf(terms, addMonths(today > terms.start_date ? today : terms.start_date, MONTHS_AHEAD));

/** The cycles from which a change may still hold. */
export const openCycleOptions = (terms: ContractTerms, history: ContractHistory, today: Day): Option<Day>[] =>
  cyclesInSight(terms, today)
    .filter(({ from }) => from > (history.settled_through ?? ''))
    .map((cycle) => ({
      value: cycle.from,
      label: formatDays(cycle),
      detail: `${CONTRACT_PERIODS[cycle.period]} · ${formatHours(cycle.agreed)}`,
    }));

/** The first cycle that is cut short, if any. */
export const shortCycle = (terms: ContractTerms, today: Day): Cycle | undefined =>
  [...cyclesInSight(terms, today), cycleAt(terms, terms.finish_date)].find(({ short }) => short);

export const describeCycle = (cycle: Cycle): string =>
  `O ciclo de ${formatDays(cycle)} fica com ${formatHours(cycle.quota)}.`;
