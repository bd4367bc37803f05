import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionNote } from '@renderer/ui/record/section';
import type { Tax } from '@shared/api/billing/figures';
import { TAX_EFFECTS } from '@shared/domain/billing/words';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { formatPercent } from '../words';
import type { Bill } from './bill';

function explain({ effect, percent, base, computed, waived, overridden }: Tax): string {
  const rule = `${percent === null ? 'sobre' : `${formatPercent(percent)} de`} ${formatMoney(base)}`;
  return [
    TAX_EFFECTS[effect],
    computed === null ? 'falta a alíquota' : rule,
    waived && !overridden && 'dispensado pelo valor mínimo',
    overridden && (computed === null ? 'digitado' : `digitado no lugar de ${formatMoney(computed)}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

const COLUMNS: Column<Tax>[] = [
  { header: 'Imposto', cell: ({ code }) => code, detail: explain },
  {
    header: 'Valor',
    kind: 'number',
    width: 132,
    cell: ({ effect, amount }) => formatMoney(effect === 'withheld' && amount > 0 ? -amount : amount),
  },
];

export function TaxesTable({ bill, actions }: { bill: Bill; actions?: Column<Tax> }): ReactNode {
  if (bill.taxes.length === 0) return <SectionNote>Nenhum imposto retido ou acrescido</SectionNote>;
  return (
    <DataTable
      label="Impostos"
      columns={actions ? [...COLUMNS, actions] : COLUMNS}
      rows={bill.taxes}
      totals={{ Imposto: 'Líquido a receber', Valor: formatMoney(bill.net) }}
    />
  );
}
