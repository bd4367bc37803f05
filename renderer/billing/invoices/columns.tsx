import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Invoice } from '@shared/api/billing/invoices';
import { INVOICE_STATUSES, type InvoiceStatus } from '@shared/domain/billing/words';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { isUndelivered } from './mail';

const COLORS: Record<InvoiceStatus, string> = {
  open: 'blue',
  overdue: 'red',
  paid: 'green',
  cancelled: 'gray',
};

export function InvoiceBadge({ status }: { status: InvoiceStatus }): ReactNode {
  return <Badge color={COLORS[status]}>{INVOICE_STATUSES[status]}</Badge>;
}

export const INVOICE_COLUMNS = {
  number: { header: 'Nº', sort: 'number', kind: 'figures', width: 72, cell: ({ number }) => number },
  client: {
    header: 'Cliente',
    sort: 'client',
    kind: 'main',
    cell: ({ client }) => client.name,
    detail: (invoice) => isUndelivered(invoice) && 'O e-mail não foi enviado',
  },
  month: {
    header: 'Mês',
    sort: 'month',
    kind: 'figures',
    width: 80,
    cell: ({ month }) => formatMonth(month),
  },
  issued: {
    header: 'Emissão',
    sort: 'issued_on',
    kind: 'figures',
    width: 96,
    cell: ({ issued_on }) => formatDay(issued_on),
  },
  due: {
    header: 'Vencimento',
    sort: 'due_date',
    kind: 'figures',
    width: 100,
    cell: ({ due_date }) => formatDay(due_date),
  },
  status: { header: 'Situação', width: 112, cell: ({ status }) => <InvoiceBadge status={status} /> },
  net: {
    header: 'Líquido',
    sort: 'net',
    kind: 'number',
    width: 148,
    cell: ({ net }) => formatMoney(net),
    detail: ({ net, settled }) => settled > 0 && settled < net && `restam ${formatMoney(net - settled)}`,
  },
} satisfies Record<string, Column<Invoice>>;
