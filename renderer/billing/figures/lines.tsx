import type { Option } from '@renderer/ui/inputs/picker';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import type { Line } from '@shared/api/billing/figures';
import { LINE_KINDS } from '@shared/domain/billing/words';
import { formatMonth } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { FigureButton, useDialog } from '../parts';
import { hasHours, type Bill } from './bill';
import { HoursDialog } from './hours';

const quantityOf = ({ seconds, rate }: Line): string | null =>
  seconds === null || rate === null ? null : `${formatExactly(seconds)} × ${formatMoney(rate)}`;

/** The lines that have hours behind them, as the parts of an `HoursDialog`. */
export const hoursOf = (lines: Line[]): Option<string>[] =>
  lines.flatMap((line) =>
    line.hours_key
      ? {
          value: line.hours_key,
          label: line.description,
          detail: [quantityOf(line), formatMoney(line.amount)].filter(Boolean).join(' = '),
        }
      : [],
  );

interface LinesTableProps<Row extends Line> {
  bill: Bill;
  lines: Row[];
  actions?: Column<Row>;
}

export function LinesTable<Row extends Line>({ bill, lines, actions }: LinesTableProps<Row>): ReactNode {
  const [dialog, open] = useDialog();
  const showHours = (line: Line): void =>
    open((close) => (
      <HoursDialog bill={bill} title={LINE_KINDS[line.kind]} parts={hoursOf([line])} onClose={close} />
    ));
  const columns: Column<Row>[] = [
    {
      header: 'Descrição',
      wraps: true,
      cell: ({ description }) => description,
      detail: (line) =>
        [LINE_KINDS[line.kind], quantityOf(line), line.earlier && `pendente de ${formatMonth(line.month)}`]
          .filter(Boolean)
          .join(' · '),
    },
    {
      header: 'Valor',
      kind: 'number',
      width: 132,
      cell: (line) =>
        line.hours_key && hasHours(bill) ? (
          <FigureButton label={`Horas de ${line.description}`} onClick={() => showHours(line)}>
            {formatMoney(line.amount)}
          </FigureButton>
        ) : (
          formatMoney(line.amount)
        ),
    },
  ];
  return (
    <>
      <DataTable
        label="Linhas"
        columns={actions ? [...columns, actions] : columns}
        rows={lines}
        totals={{ Valor: formatMoney(sumOf(lines, ({ amount }) => amount)) }}
      />
      {dialog}
    </>
  );
}
