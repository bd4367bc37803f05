import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { MOST_INSTALLMENTS } from '@shared/api/finance/transactions';
import { formatDay, type Day } from '@shared/domain/calendar';
import { splitInstallments } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import classes from './transactions.module.css';

const COLUMNS: Column<{ place: string; due_date: Day; amount: number }>[] = [
  { header: 'Parcela', kind: 'figures', cell: (part) => part.place },
  { header: 'Vencimento', kind: 'figures', cell: (part) => formatDay(part.due_date) },
  { header: 'Valor', kind: 'number', cell: (part) => formatMoney(part.amount) },
];

interface PreviewProps {
  total: number | null;
  count: number | null;
  firstDue: Day | null;
}

/** The instalments that saving would make. */
export function InstallmentsPreview({ total, count, firstDue }: PreviewProps): ReactNode {
  if (!total || !count || !firstDue || count < 2 || count > Math.min(total, MOST_INSTALLMENTS)) return null;
  const rows = splitInstallments(total, count, firstDue).map((part, index) => ({
    ...part,
    place: `${index + 1}/${count}`,
  }));
  return (
    <section className={classes.preview} aria-label="Prévia das parcelas" tabIndex={0}>
      <DataTable label="Parcelas previstas" columns={COLUMNS} rows={rows} />
    </section>
  );
}
