import type { Transaction } from '@shared/api/finance/transactions';
import { partInView, signOf, TRANSACTION_KINDS, TRANSACTION_STATUSES } from '@shared/domain/finance';
import type { SheetColumn } from '../../platform/sheet';

/** What leaves is negative. A transfer has a column of its own, so that the totals are income less cost. */
const signed = (entry: Transaction, cents: number): number | null =>
  entry.origin === 'transfer' ? null : signOf(entry.kind) * cents;

export const TRANSACTION_COLUMNS: SheetColumn<Transaction>[] = [
  { header: 'Descrição', width: 40, value: (entry) => entry.description },
  { header: 'Parcela', width: 9, value: (entry) => `${entry.installment} de ${entry.installments}` },
  {
    header: 'Tipo',
    width: 14,
    value: (entry) => (entry.origin === 'transfer' ? 'Transferência' : TRANSACTION_KINDS[entry.kind]),
  },
  { header: 'Situação', width: 12, value: (entry) => TRANSACTION_STATUSES[entry.status] },
  { header: 'Vencimento', kind: 'day', value: (entry) => entry.due_date },
  { header: 'Última baixa', kind: 'day', value: (entry) => entry.settlements.at(-1)?.date },
  { header: 'Conta', value: (entry) => entry.account.name },
  { header: 'Categoria', value: (entry) => entry.category?.name },
  { header: 'Cliente ou fornecedor', value: (entry) => (entry.client ?? entry.provider)?.name },
  { header: 'Etiquetas', value: (entry) => entry.labels.join(', ') },
  { header: 'Valor', kind: 'money', total: true, value: (entry) => signed(entry, partInView(entry).amount) },
  {
    header: 'Em aberto',
    kind: 'money',
    total: true,
    value: (entry) => signed(entry, partInView(entry).open),
  },
  {
    header: 'Transferido',
    kind: 'money',
    value: (entry) => (entry.origin === 'transfer' ? signOf(entry.kind) * partInView(entry).amount : null),
  },
];
