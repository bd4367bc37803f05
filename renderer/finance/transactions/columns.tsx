import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Transaction } from '@shared/api/finance/transactions';
import { formatDay } from '@shared/domain/calendar';
import { partInView, signOf, titleOf, TRANSACTION_KINDS, TRANSACTION_STATUSES } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';

const STATUS_COLORS = { open: 'blue', overdue: 'red', paid: 'green' };

export const openAmount = ({ amount, settled }: Transaction): number => amount - settled;

const SETTLED_KINDS = { receivable: 'Entrada', payable: 'Saída' };

/** What has been paid is no longer "A pagar". */
export const kindName = ({ kind, status, origin }: Transaction): string =>
  origin === 'transfer' ? 'Transferência' : (status === 'paid' ? SETTLED_KINDS : TRANSACTION_KINDS)[kind];

export function TransactionBadge({ entry: { status, kind } }: { entry: Transaction }): ReactNode {
  return (
    <Badge color={STATUS_COLORS[status]}>
      {status === 'paid' && kind === 'receivable' ? 'Recebida' : TRANSACTION_STATUSES[status]}
    </Badge>
  );
}

function amountDetail(entry: Transaction): string | false {
  if (partInView(entry).amount !== entry.amount) return `de ${formatMoney(entry.amount)}`;
  return entry.settled > 0 && entry.status !== 'paid' && `restam ${formatMoney(openAmount(entry))}`;
}

export const TRANSACTION_COLUMNS = {
  due: {
    header: 'Vencimento',
    sort: 'due_date',
    width: 112,
    kind: 'figures',
    cell: (entry) => formatDay(entry.due_date),
  },
  description: {
    header: 'Descrição',
    sort: 'description',
    kind: 'main',
    cell: titleOf,
    detail: (entry) =>
      [kindName(entry), (entry.client ?? entry.provider ?? entry.user)?.name, ...entry.labels]
        .filter(Boolean)
        .join(' · '),
  },
  category: { header: 'Categoria', sort: 'category', width: '16%', cell: (entry) => entry.category?.name },
  account: { header: 'Conta', sort: 'account', width: '14%', cell: (entry) => entry.account.name },
  status: { header: 'Situação', width: 112, cell: (entry) => <TransactionBadge entry={entry} /> },
  amount: {
    header: 'Valor',
    sort: 'amount',
    width: 160,
    kind: 'number',
    cell: (entry) => formatMoney(signOf(entry.kind) * partInView(entry).amount),
    detail: amountDetail,
  },
} satisfies Record<string, Column<Transaction>>;
