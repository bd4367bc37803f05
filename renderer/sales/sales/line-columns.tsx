import type { Column } from '@renderer/ui/list/data-table';
import { LINE_TYPES, type Line } from '@shared/api/core/commercial';
import { formatMoney } from '@shared/domain/money';
import { Amount, formatQuantity, formatShare } from './figures';

const each = (line: Line, cents: number): string | null =>
  line.quantity === 1 ? null : `${formatMoney(cents, line.currency)} cada`;

const figure = { kind: 'number', width: 128 } as const;

export const LINE_COLUMNS = {
  name: {
    header: 'Item',
    kind: 'wrap',
    cell: (line) => line.name,
    detail: (line) => [LINE_TYPES[line.type], line.part_number].filter(Boolean).join(' · '),
  },
  quantity: { header: 'Qtd.', kind: 'number', width: 60, cell: (line) => formatQuantity(line.quantity) },
  cost: {
    ...figure,
    header: 'Custo',
    cell: (line) => formatMoney(line.amount_cost_price, line.currency),
    detail: (line) => each(line, line.unit_cost_price),
  },
  amount: {
    ...figure,
    header: 'Valor',
    cell: (line) => formatMoney(line.amount, line.currency),
    detail: (line) => each(line, line.unit_price),
  },
  margin: {
    ...figure,
    header: 'Margem',
    cell: (line) => <Amount amount={line.margin_liquid} currency={line.currency} />,
    detail: (line) => formatShare(line.margin_liquid, line.amount),
  },
} satisfies Record<string, Column<Line>>;
