// Contracts and their prices decide how hours are charged, so undoing removes them by their own rules.
import { sql } from 'kysely';
import { deletePrices } from '../../billing/prices/contract-prices';
import { findRecord, lockRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { deleteContract } from '../../work/contracts/changes';

const clientOf = (contractId: string) => sql`(select name from clients
  where id = (select client_id from contracts as named where named.id = ${sql.ref(contractId)}))`;

export const BILLING_TABLES = {
  transactions: { noun: 'a transação', label: 'description', permission: 'transactions.destroy' },
  contract_prices: {
    noun: 'o preço do contrato de',
    label: clientOf('contract_id'),
    permission: 'prices.update',
  },
  contracts: { noun: 'o contrato de', label: clientOf('contracts.id'), permission: 'contracts.destroy' },
} as const;

export async function removeContractPart(
  scope: Scope,
  table: 'contracts' | 'contract_prices',
  id: number,
): Promise<void> {
  const quiet = { ...scope, unaudited: true };
  if (!(await findRecord(scope, table, id))) return;
  if (table === 'contracts') return deleteContract(quiet, id);
  await deletePrices(quiet, (await lockRecord(scope, table, id)).contract_id, id);
}
