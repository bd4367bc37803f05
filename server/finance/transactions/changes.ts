import type { Body } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { splitInstallments } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { insertRecord, lockRecord, updateRecord, type NewRecord, type Row } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { releaseExpenses } from '../../work/expenses/changes';
import { deleteWithAttachments } from './attachments';
import { deleteTransfer } from './transfers';

type TransactionRow = Row<'transactions'>;
export type NewTransaction = Body<typeof transactions.create> &
  Pick<NewRecord<'transactions'>, 'sale_id' | 'order_id' | 'user_id'>;

const storedLabels = (labels: string[]): string => JSON.stringify([...new Set(labels)]);

function assertOneParty({ client_id, provider_id }: TransactionRow): void {
  if (client_id && provider_id)
    throw invalid('provider_id', 'Escolha um cliente ou um fornecedor, não os dois');
}

/** Returns the first instalment. */
export async function createTransaction(
  scope: Scope,
  { labels = [], installments: count, ...fields }: NewTransaction,
): Promise<TransactionRow> {
  const installments = count ?? 1;
  if (installments > fields.amount)
    throw invalid('installments', 'Cada parcela deve ter ao menos um centavo');
  const rows: TransactionRow[] = [];
  for (const [index, part] of splitInstallments(fields.amount, installments, fields.due_date).entries()) {
    const place = { installment: index + 1, installments };
    rows.push(
      await insertRecord(scope, 'transactions', {
        ...fields,
        ...part,
        ...place,
        labels: storedLabels(labels),
      }),
    );
  }
  assertOneParty(found(rows[0]));
  return found(rows[0]);
}

export async function updateTransaction(
  scope: Scope,
  id: number,
  { labels, ...fields }: Body<typeof transactions.update>,
): Promise<void> {
  const before = await lockRecord(scope, 'transactions', id);
  if (before.transfer_id) throw conflict('Uma transferência não pode ser alterada. Remova-a e lance outra.');
  for (const field of ['amount', 'kind'] as const) {
    if (before.user_id && (fields[field] ?? before[field]) !== before[field]) {
      throw invalid(field, 'O valor e o tipo de um reembolso vêm das despesas. Desfaça-o e gere outro.');
    }
  }
  if (before.settled > 0 && (fields.kind ?? before.kind) !== before.kind) {
    throw invalid('kind', 'Desfaça as baixas antes de trocar entre a pagar e a receber');
  }
  if ((fields.amount ?? before.amount) < before.settled) {
    throw invalid('amount', `O valor não pode ser menor que o já baixado, ${formatMoney(before.settled)}`);
  }
  assertOneParty(
    await updateRecord(scope, 'transactions', id, { ...fields, labels: labels && storedLabels(labels) }),
  );
}

export async function deleteTransaction(scope: Scope, id: number): Promise<void> {
  const { settled, transfer_id } = await lockRecord(scope, 'transactions', id);
  if (transfer_id) return deleteTransfer(scope, [id, transfer_id]);
  if (settled > 0) throw conflict('Esta transação tem baixas. Desfaça-as antes de removê-la.');
  await releaseExpenses(scope, id);
  await deleteWithAttachments(scope, id);
}
