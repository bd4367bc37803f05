// How the report, a row's detail and the dashboard print the same figures.
import { Group } from '@mantine/core';
import { Figure } from '@renderer/ui/charts/figure';
import type { Column, DataTableProps } from '@renderer/ui/list/data-table';
import {
  MARGIN_GROUPS,
  type MarginFigures,
  type MarginGroup,
  type MarginRow,
} from '@shared/api/billing/margins';
import { formatDuration } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { formatAmount } from '../words';

const MISSING = 'Falta custo';

const hoursOf = (seconds: number): string => formatDuration(seconds, 'minutes');
const amountOr = (cents: number | null | undefined, instead: string): string =>
  typeof cents === 'number' ? formatAmount(cents) : instead;
const percentOf = (percent: number | null | undefined): string | null =>
  typeof percent === 'number' ? `${percent.toLocaleString('pt-BR')}%` : null;

const REVENUE: Column<MarginFigures>[] = [
  {
    header: 'Horas',
    width: 108,
    cell: ({ seconds }) => hoursOf(seconds),
    detail: ({ unpriced_seconds: unpriced }) => unpriced > 0 && `${hoursOf(unpriced)} sem preço`,
  },
  { header: 'Preço/h', width: 84, cell: ({ hourly_price }) => amountOr(hourly_price, '-') },
  {
    header: 'Receita',
    width: 140,
    cell: ({ revenue }) => formatAmount(revenue),
    detail: ({ unbilled }) => unbilled !== 0 && `${formatAmount(unbilled)} a faturar`,
  },
];

const COSTS: Column<MarginFigures>[] = [
  { header: 'Custo', width: 104, cell: ({ costs }) => amountOr(costs?.labor, MISSING) },
  { header: 'Despesas', width: 92, cell: ({ costs }) => amountOr(costs?.expenses, '-') },
  {
    header: 'Margem',
    width: 120,
    cell: ({ costs }) => amountOr(costs?.margin, MISSING),
    detail: ({ costs }) => percentOf(costs?.margin_percent),
  },
];

export function marginTable(
  group: MarginGroup,
  totals: MarginFigures | undefined,
): Pick<DataTableProps<MarginRow>, 'columns' | 'totals'> {
  const figures = [...REVENUE, ...(totals?.costs ? COSTS : [])];
  return {
    columns: [
      { header: MARGIN_GROUPS[group], wraps: true, cell: ({ name }) => name, detail: ({ client }) => client },
      ...figures.map((column): Column<MarginRow> => ({ ...column, kind: 'number' })),
    ],
    totals: totals && {
      [MARGIN_GROUPS[group]]: 'Total (R$)',
      ...Object.fromEntries(figures.map(({ header, cell }) => [header, cell(totals)])),
    },
  };
}

interface HeadlineProps {
  totals: MarginFigures;
  label?: string;
}

export function RevenueFigure({ totals, label }: HeadlineProps): ReactNode {
  const { revenue, billed, unpriced_seconds: unpriced } = totals;
  const note = `${formatMoney(billed)} já faturados${unpriced > 0 ? `; ${hoursOf(unpriced)} sem preço` : ''}`;
  return <Figure {...{ label, note }}>{formatMoney(revenue)}</Figure>;
}

export function MarginFigure({ totals: { costs }, label }: HeadlineProps): ReactNode {
  if (!costs) return null;
  const { margin, margin_percent, uncosted_seconds } = costs;
  const share = margin_percent === null ? 'Sem receita' : `${percentOf(margin_percent)} da receita`;
  return (
    <Figure label={label} note={margin === null ? `${hoursOf(uncosted_seconds)} sem custo` : share}>
      {margin === null ? MISSING : formatMoney(margin)}
    </Figure>
  );
}

export function BillableFigure({ totals, label }: HeadlineProps): ReactNode {
  return (
    <Figure label={label} note={`de ${hoursOf(totals.seconds)} lançadas`}>
      {percentOf(totals.billable_percent) ?? '-'}
    </Figure>
  );
}

export function Headline({ totals }: HeadlineProps): ReactNode {
  return (
    <Group role="group" aria-label="Totais" gap="8px 48px" align="start">
      <RevenueFigure label="Receita" totals={totals} />
      <MarginFigure label="Margem" totals={totals} />
      {totals.billable_percent !== null && <BillableFigure label="Horas faturáveis" totals={totals} />}
    </Group>
  );
}
