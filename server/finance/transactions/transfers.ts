import type { Body } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { findRecord, insertRecord, missingReference, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { assertActive } from '../accounts/balance';
import { deleteWithAttachments } from './attachments';
import { deleteSettlement, settle } from './settlements';

/** Returns the id of the side that left. */
export async function createTransfer(
  scope: Scope,
  sent: Body<typeof transactions.transfer>,
): Promise<number> {
  const from = await findRecord(scope, 'accounts', sent.from_account_id);
  const to = await findRecord(scope, 'accounts', sent.to_account_id);
  if (!from || !to) throw missingReference(from ? 'to_account_id' : 'from_account_id');
  if (from.id === to.id) throw invalid('to_account_id', 'Escolha uma conta diferente da de origem');
  assertActive(from, 'from_account_id');
  assertActive(to, 'to_account_id');
  const { amount, date } = sent;
  const side = {
    origin: 'transfer' as const,
    amount,
    due_date: date,
    labels: '[]',
    description: sent.description ?? `Transferência de ${from.name} para ${to.name}`,
  };
  const left = await insertRecord(scope, 'transactions', { ...side, kind: 'payable', account_id: from.id });
  const arrived = await insertRecord(scope, 'transactions', {
    ...side,
    kind: 'receivable',
    account_id: to.id,
    transfer_id: left.id,
  });
  await updateRecord(scope, 'transactions', left.id, { transfer_id: arrived.id });
  for (const { id } of [left, arrived]) await settle(scope, id, { date });
  return left.id;
}

export async function deleteSettlements(scope: Scope, transactionId: number): Promise<void> {
  const own = scope.db.selectFrom('settlements').select('id').where('transaction_id', '=', transactionId);
  for (const { id } of await own.execute()) await deleteSettlement(scope, id);
}

export async function deleteOtherSide(scope: Scope, id: number): Promise<void> {
  const otherId = (await findRecord(scope, 'transactions', id))?.transfer_id;
  if (!otherId) return;
  await deleteSettlements(scope, otherId);
  await deleteWithAttachments(scope, otherId);
}
