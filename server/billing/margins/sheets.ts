import { MARGIN_GROUPS, type MarginRow, type margins, type RecurringRow } from '@shared/api/billing/margins';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { monthRange } from '@shared/domain/calendar';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { Sheet, SheetColumn } from '../../platform/sheet';

const REVENUE_COLUMNS: SheetColumn<MarginRow>[] = [
  { header: 'Faturado', kind: 'money', value: (row) => row.billed },
  { header: 'A faturar', kind: 'money', value: (row) => row.unbilled },
  { header: 'Receita', kind: 'money', value: (row) => row.revenue },
  { header: 'Horas', kind: 'duration', value: (row) => row.seconds },
  { header: 'Horas sem preço', kind: 'duration', value: (row) => row.unpriced_seconds },
  { header: 'Faturáveis (%)', kind: 'decimal', value: (row) => row.billable_percent },
  { header: 'Preço efetivo da hora', kind: 'money', value: (row) => row.hourly_price },
];

const COST_COLUMNS: SheetColumn<MarginRow>[] = [
  { header: 'Custo das horas', kind: 'money', value: ({ costs }) => costs?.labor },
  { header: 'Horas sem custo', kind: 'duration', value: ({ costs }) => costs?.uncosted_seconds },
  { header: 'Despesas', kind: 'money', value: ({ costs }) => costs?.expenses },
  { header: 'Margem', kind: 'money', value: ({ costs }) => costs?.margin },
  { header: 'Margem (%)', kind: 'decimal', value: ({ costs }) => costs?.margin_percent },
];

/** The last row is the report's own total: a sum of the column would take a missing cost for zero. */
export function marginSheet(
  { group, from, to }: Query<typeof margins.report>,
  { data, totals, first_month }: Reply<typeof margins.report>,
): Sheet<MarginRow> {
  const first = first_month && first_month > from ? first_month : from;
  const client: SheetColumn<MarginRow> = { header: 'Cliente', width: 32, value: (row) => row.client };
  return {
    title: `${totals.costs ? 'Margem' : 'Receita'} por ${MARGIN_GROUPS[group]}`,
    columns: [
      { header: MARGIN_GROUPS[group], width: 40, value: (row) => row.name },
      ...(group === 'contract' || group === 'project' ? [client] : []),
      ...REVENUE_COLUMNS,
      ...(totals.costs ? COST_COLUMNS : []),
      { header: 'De', kind: 'day', value: () => monthRange(first).from },
      { header: 'Até', kind: 'day', value: () => monthRange(to).to },
    ],
    batches: [data, [{ id: 0, name: 'Total', client: null, ...totals }]],
  };
}

export const recurringSheet = (rows: RecurringRow[]): Sheet<RecurringRow> => ({
  title: 'Receita recorrente',
  columns: [
    { header: 'Cliente', width: 32, value: (row) => row.client.name },
    { header: 'Contrato', width: 32, value: (row) => row.name },
    { header: 'Periodicidade', value: (row) => CONTRACT_PERIODS[row.period] },
    { header: 'Valor do ciclo', kind: 'money', value: (row) => row.fee },
    { header: 'Por mês', kind: 'money', total: true, value: (row) => row.monthly },
  ],
  batches: [rows],
});
