// A contract with its histories, from which its cycles and their prices are worked out.
import type { ContractTerms } from '@shared/domain/contract-cycle';
import { idsOf } from '@shared/domain/rows';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

export type StoredTerms = Omit<ContractTerms, 'changes'> & {
  id: number;
  changes: Row<'contract_quotas'>[];
  /** Oldest first. Only billing may show their amounts. */
  prices: Row<'contract_prices'>[];
};

export async function withTerms<Contract extends Row<'contracts'>>(
  { db }: Scope,
  contracts: Contract[],
): Promise<(Contract & StoredTerms)[]> {
  const ofThem = isAmong('contract_id', idsOf(contracts));
  const changes = await db
    .selectFrom('contract_quotas')
    .selectAll()
    .where(ofThem)
    .orderBy('starts_on')
    .execute();
  const prices = await db
    .selectFrom('contract_prices')
    .selectAll()
    .where(ofThem)
    .orderBy('starts_on')
    .execute();
  const changesOf = Map.groupBy(changes, (change) => change.contract_id);
  const pricesOf = Map.groupBy(prices, (price) => price.contract_id);
  return contracts.map((contract) => {
    const { id, start_date, period_since, period, quota } = contract;
    const opening = { starts_on: period_since ?? start_date, period, quota };
    return { ...contract, opening, changes: changesOf.get(id) ?? [], prices: pricesOf.get(id) ?? [] };
  });
}

export const readTerms = async (scope: Scope, id: number): Promise<StoredTerms> =>
  found((await withTerms(scope, [found(await findRecord(scope, 'contracts', id))]))[0]);
