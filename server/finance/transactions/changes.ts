import type { Body } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { splitInstallments } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { originRules } from '@shared/domain/transaction-origins';
import { insertRecord, lockRecord, updateRecord, type NewRecord, type Row } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { deleteWithAttachments } from './attachments';

type TransactionRow = Row<'transactions'>;
export type NewTransaction = Body<typeof transactions.create> &
  Pick<
    NewRecord<'transactions'>,
    'origin' | 'sale_id' | 'order_id' | 'user_id' | 'recurrence_id' | 'billed_total'
  > & {
    /** The new instalments are numbered after so many. */
    earlierInstallments?: number;
  };

const storedLabels = (labels: string[]): string => JSON.stringify([...new Set(labels)]);

export function assertOneParty({
  client_id,
  provider_id,
}: Pick<TransactionRow, 'client_id' | 'provider_id'>): void {
  if (client_id && provider_id)
    throw invalid('provider_id', 'Escolha um cliente ou um fornecedor, não os dois');
}

/** Returns the first instalment. */
export async function createTransaction(
  scope: Scope,
  { labels = [], installments: count, earlierInstallments = 0, ...fields }: NewTransaction,
): Promise<TransactionRow> {
  const installments = count ?? 1;
  if (installments > fields.amount)
    throw invalid('installments', 'Cada parcela deve ter ao menos um centavo');
  const rows: TransactionRow[] = [];
  for (const [index, part] of splitInstallments(fields.amount, installments, fields.due_date).entries()) {
    const place = {
      installment: earlierInstallments + index + 1,
      installments: earlierInstallments + installments,
    };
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
  const { locks } = originRules(before.origin);
  if (locks.edit) throw conflict(locks.edit);
  for (const field of ['amount', 'kind', 'client_id'] as const) {
    if (locks[field] && fields[field] !== undefined && fields[field] !== before[field])
      throw invalid(field, locks[field]);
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
  const { settled, origin } = await lockRecord(scope, 'transactions', id);
  const { undoes, locks } = originRules(origin);
  if (locks.remove) throw conflict(locks.remove);
  if (settled > 0 && !undoes.includes('settlements'))
    throw conflict('Esta transação tem baixas. Desfaça-as antes de removê-la.');
  for (const step of undoes) for (const { undo } of scope.services.listeners) await undo?.[step]?.(scope, id);
  await deleteWithAttachments(scope, id);
}
