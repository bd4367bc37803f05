import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { CURRENCIES, formatMoney, type Currency } from '@shared/domain/money';
import { TAXES, type QuotedFigures, type Tax } from '@shared/domain/pricing';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { figuresOf, type ItemDraft } from './draft';
import classes from './grid.module.css';

interface Group {
  currency: Currency;
  figures: QuotedFigures[];
}

const totalColumn = (header: string, part: (figures: QuotedFigures) => number): Column<Group> => ({
  header,
  kind: 'number',
  cell: ({ currency, figures }) => formatMoney(sumOf(figures, part), currency),
});

const COLUMNS: Column<Group>[] = [
  totalColumn('Subtotal', ({ amount }) => amount),
  ...(Object.keys(TAXES) as Tax[]).map((tax) =>
    totalColumn(tax === 'tax_ipi' ? 'IPI (somado)' : `${TAXES[tax]} (incluso)`, ({ taxes }) => taxes[tax]),
  ),
  totalColumn('Total', ({ total }) => total),
];

/** One line for each currency. */
export function QuoteTotals({ items }: { items: ItemDraft[] }): ReactNode {
  const groups = CURRENCIES.map((currency) => ({
    currency,
    figures: items.filter((item) => (item.item_currency ?? 'BRL') === currency).map(figuresOf),
  }));
  return (
    <div className={classes.totals}>
      <DataTable label="Totais" columns={COLUMNS} rows={groups.filter(({ figures }) => figures.length > 0)} />
    </div>
  );
}
