import { DataTable, type Column, type DataTableProps } from '@renderer/ui/list/data-table';
import type { Line } from '@shared/api/billing/figures';
import type { LineKind } from '@shared/domain/billing/words';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import classes from '../billing.module.css';
import type { Bill } from '../figures/bill';
import { FigureDialog, type FigureName } from '../figures/figure-dialog';
import { FigureButton, useDialog } from '../parts';
import { formatAmount } from '../words';

const HEADERS: Record<FigureName, string> = {
  fee: 'Mensalidade',
  overage: 'Excedente',
  hours: 'Avulsas',
  expense: 'Despesas',
  other: 'Outros',
  taxes: 'Impostos',
  net: 'Líquido',
};

const FIGURES = Object.keys(HEADERS) as FigureName[];

const DIGIT_WIDTH = 8;
const CELL_PADDING = 14;
const LEAST_DIGITS = 9;

const linesOf = (bill: Bill, figure: LineKind): Line[] => bill.lines.filter(({ kind }) => kind === figure);

/** Null where the bill has nothing of the kind, as zero is a price. */
function amountOf(bill: Bill, figure: FigureName): number | null {
  if (figure === 'net') return bill.lines.length > 0 ? bill.net : null;
  if (figure === 'taxes') return bill.taxes.length > 0 ? bill.added - bill.withheld : null;
  const lines = linesOf(bill, figure);
  return lines.length > 0 ? sumOf(lines, ({ amount }) => amount) : null;
}

interface MonthTableProps<Row extends Bill> extends Omit<DataTableProps<Row>, 'columns' | 'totals'> {
  /** Under the client's name. */
  detail?: Column<Row>['detail'];
}

/** A row for each draft or invoice, with its lines added up by kind. */
export function MonthTable<Row extends Bill>({ detail, ...table }: MonthTableProps<Row>): ReactNode {
  const [dialog, open] = useDialog();
  const { rows } = table;
  const totalOf = (figure: FigureName): string =>
    formatAmount(sumOf(rows, (bill) => amountOf(bill, figure) ?? 0));

  const toColumn = (figure: FigureName): Column<Row> => ({
    header: HEADERS[figure],
    kind: 'number',
    width: Math.max(LEAST_DIGITS, totalOf(figure).length) * DIGIT_WIDTH + CELL_PADDING,
    cell: (bill) => {
      const amount = amountOf(bill, figure);
      return (
        amount !== null && (
          <FigureButton
            label={`${HEADERS[figure]} de ${bill.client.name}`}
            onClick={() => open((close) => <FigureDialog bill={bill} figure={figure} onClose={close} />)}
          >
            {formatAmount(amount)}
          </FigureButton>
        )
      );
    },
  });
  return (
    <div className={classes.month}>
      <DataTable<Row>
        {...table}
        columns={[
          { header: 'Cliente', wraps: true, cell: ({ client }) => client.name, detail },
          ...FIGURES.map(toColumn),
        ]}
        totals={{
          Cliente: 'Total (R$)',
          ...Object.fromEntries(FIGURES.map((figure) => [HEADERS[figure], totalOf(figure)])),
        }}
      />
      {dialog}
    </div>
  );
}
