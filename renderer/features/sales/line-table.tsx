import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { LINE_TYPES, type Line } from '@shared/api/core/commercial';
import { formatMoney } from '@shared/domain/money';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Amount, formatQuantity, formatShare, Sums } from './figures';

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

interface LineTableProps<Row extends Line> {
  lines: Row[];
  /** All of `LINE_COLUMNS`, by default. Those of money get their totals. */
  columns?: Column<Row>[];
  onEdit?: (line: Row) => void;
  onRemove?: (line: Row) => void;
}

/** The items of a sale or of an order, with a total for each currency. */
export function LineTable<Row extends Line>(props: LineTableProps<Row>): ReactNode {
  const { lines, columns = Object.values(LINE_COLUMNS), onEdit, onRemove } = props;
  const sums = (field: 'amount_cost_price' | 'amount' | 'margin_liquid'): ReactNode => (
    <Sums amounts={lines.map((line) => ({ currency: line.currency, amount: line[field] }))} />
  );
  const actions: Column<Row> = {
    header: 'Ações',
    kind: 'actions',
    width: 82,
    cell: (line) => (
      <>
        {onEdit && (
          <IconButton label={`Editar ${line.name}`} icon={IconPencil} onClick={() => onEdit(line)} />
        )}
        {onRemove && (
          <IconButton label={`Remover ${line.name}`} icon={IconTrash} onClick={() => onRemove(line)} />
        )}
      </>
    ),
  };
  return (
    <DataTable
      label="Itens"
      rows={lines}
      columns={onEdit || onRemove ? [...columns, actions] : columns}
      totals={{ Custo: sums('amount_cost_price'), Valor: sums('amount'), Margem: sums('margin_liquid') }}
    />
  );
}
