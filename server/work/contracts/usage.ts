import { sql } from 'kysely';
import type { DayRange } from '@shared/domain/calendar';
import type { ContractTerms } from '@shared/domain/contract-cycle';
import { idsOf } from '@shared/domain/rows';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { isAmong } from '../../db/lists';

const CYCLES_PER_QUERY = 500;

export type StoredTerms = Omit<ContractTerms, 'changes'> & { id: number; changes: Row<'contract_quotas'>[] };

/** Gives each contract its history, so that its cycles can be worked out. */
export async function withTerms<Contract extends Row<'contracts'>>(
  { db }: Scope,
  contracts: Contract[],
): Promise<(Contract & StoredTerms)[]> {
  const changes = await db
    .selectFrom('contract_quotas')
    .selectAll()
    .where(isAmong('contract_id', idsOf(contracts)))
    .orderBy('starts_on')
    .execute();
  const changesOf = Map.groupBy(changes, (change) => change.contract_id);
  return contracts.map((contract) => {
    const { id, start_date, period_since, period, quota } = contract;
    const opening = { starts_on: period_since ?? start_date, period, quota };
    return { ...contract, opening, changes: changesOf.get(id) ?? [] };
  });
}

export const readTerms = async (scope: Scope, id: number): Promise<StoredTerms> =>
  found((await withTerms(scope, [found(await findRecord(scope, 'contracts', id))]))[0]);

/** Adds to each cycle the seconds charged to its contract on its days. */
export async function withSpent<Cycle extends DayRange & { contractId: number }>(
  { db }: Scope,
  cycles: Cycle[],
): Promise<(Cycle & { spent: number })[]> {
  const spent: number[] = [];
  for (const batch of inBatches(cycles, CYCLES_PER_QUERY)) {
    const wanted = batch.map(
      ({ contractId, from, to }, index) => sql`(${sql.lit(index)}, ${sql.lit(contractId)}, ${from}, ${to})`,
    );
    const { rows } = await sql<{ spent: number }>`
      with cycles (place, contract, first_day, last_day) as (values ${sql.join(wanted)})
      select (
        select coalesce(sum(seconds), 0) from activity_slices
        where contract_id = contract and day between first_day and last_day
      ) as spent
      from cycles order by place`.execute(db);
    spent.push(...rows.map((row) => row.spent));
  }
  return cycles.map((cycle, index) => ({ ...cycle, spent: spent[index] ?? 0 }));
}
