// How much of its quota each cycle has used, in charged time. The contract, the timer and the invoice all count here.
import { sql } from 'kysely';
import { firstReaching, withCarrying, type Carrying } from '@shared/domain/billing/carry-over';
import { pricesFor } from '@shared/domain/billing/prices';
import type { Day, DayRange } from '@shared/domain/calendar';
import { cycleAt, cyclesOf, type Cycle } from '@shared/domain/contract-cycle';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import type { StoredTerms } from '../ledger/terms';

const CYCLES_PER_QUERY = 500;

/** Adds to each range the seconds charged to its contract on its days. */
export async function withSpent<Range extends DayRange & { contractId: number }>(
  { db }: Scope,
  ranges: Range[],
): Promise<(Range & { spent: number })[]> {
  const spent: number[] = [];
  for (const batch of inBatches(ranges, CYCLES_PER_QUERY)) {
    const wanted = batch.map(
      ({ contractId, from, to }, index) => sql`(${sql.lit(index)}, ${sql.lit(contractId)}, ${from}, ${to})`,
    );
    const { rows } = await sql<{ spent: number }>`
      with cycles (place, contract, first_day, last_day) as (values ${sql.join(wanted)})
      select (
        select coalesce(sum(seconds + adjustment), 0) from activity_slices
        where contract_id = contract and day between first_day and last_day
      ) as spent
      from cycles order by place`.execute(db);
    spent.push(...rows.map((row) => row.spent));
  }
  return ranges.map((range, index) => ({ ...range, spent: spent[index] ?? 0 }));
}

export interface CycleBalance extends Cycle, Carrying {
  spent: number;
  /** The days whose hours it depends on. Carry-over takes them back before the cycle. */
  counted: DayRange;
}

/** The cycles that hold `days`, after those that carry hours into them. */
function cyclesToCount(terms: StoredTerms, days: DayRange): (Cycle & { carry_cycles: number })[] {
  const carries = terms.prices.some(({ carry_cycles }) => carry_cycles > 0);
  const cycles = cyclesOf(terms, days.to, carries ? terms.start_date : days.from).map((cycle) => ({
    ...cycle,
    carry_cycles: pricesFor(terms.prices, cycle)?.carry_cycles ?? 0,
  }));
  const { from } = cycleAt(terms, days.from);
  return cycles.slice(
    firstReaching(
      cycles,
      cycles.findIndex((cycle) => cycle.from === from),
    ),
  );
}

/**
 * Gives each contract the balances of the cycles that hold its `days` (for days outside the term, the nearest one).
 * Hours after `until` are not counted.
 */
export async function withBalances<Contract extends StoredTerms>(
  scope: Scope,
  contracts: Contract[],
  days: DayRange,
  until: Day = '9',
): Promise<(Contract & { balances: CycleBalance[] })[]> {
  const ranges = contracts.flatMap((terms) =>
    cyclesToCount(terms, days).map((cycle) => ({
      cycle,
      contractId: terms.id,
      from: cycle.from,
      to: cycle.to < until ? cycle.to : until,
    })),
  );
  const rangesOf = Map.groupBy(await withSpent(scope, ranges), ({ contractId }) => contractId);
  return contracts.map((terms) => {
    const own = rangesOf.get(terms.id) ?? [];
    const cycles = withCarrying(own.map(({ cycle, spent }) => ({ ...cycle, spent })));
    const { from } = cycleAt(terms, days.from);
    const balances = cycles
      .map((cycle, index) => ({
        ...cycle,
        counted: { from: own[firstReaching(cycles, index)]!.from, to: own[index]!.to },
      }))
      .filter((cycle) => cycle.from >= from);
    return { ...terms, balances };
  });
}
