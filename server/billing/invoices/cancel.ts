import { lockRecord, updateRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { deleteWithAttachments } from '../../finance/transactions/attachments';
import { releaseExpenses } from '../../work/expenses/changes';
import { freeHours } from '../../work/ledger/invoiced';
import { lockAllHours } from '../../work/ledger/locks';
import { withdrawOutdatedLetters } from '../letters/changes';

/** The invoice keeps its number and its figures. What it billed goes back to the drafts. */
export async function cancelInvoice(scope: Scope, id: number, reason: string): Promise<void> {
  const lock = await lockAllHours(scope);
  const { number, cancelled_at, transaction_id } = await lockRecord(scope, 'invoices', id);
  if (cancelled_at !== null) throw conflict(`A fatura nº ${number} já foi cancelada.`);
  if (transaction_id && (await lockRecord(scope, 'transactions', transaction_id)).settled > 0)
    throw conflict(`A fatura nº ${number} tem pagamento registrado. Desfaça a baixa antes de cancelá-la.`);
  await updateRecord(scope, 'invoices', id, {
    cancelled_at: scope.now,
    cancel_reason: reason,
    transaction_id: null,
    pix: null,
  });
  if (transaction_id) await deleteWithAttachments(scope, transaction_id);
  await scope.db.updateTable('typed_lines').set({ invoice_id: null }).where('invoice_id', '=', id).execute();
  await releaseExpenses(scope, 'invoice_id', id);
  await freeHours(scope, lock, id);
  await withdrawOutdatedLetters(scope);
}
