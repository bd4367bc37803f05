import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { CURRENCIES, formatMoney, type Currency } from '@shared/domain/money';
import { TAXES, type QuotedFigures, type Tax } from '@shared/domain/pricing';
import type { ReactNode } from 'react';
import { figuresOf, type ItemDraft } from './draft';
import classes from './grid.module.css';

interface Group {
  currency: Currency;
  figures: QuotedFigures[];
}

const sumOf = (header: string, part: (figures: QuotedFigures) => number): Column<Group> => ({
  header,
  kind: 'number',
  cell: ({ currency, figures }) =>
    formatMoney(
      figures.reduce((sum, each) => sum + part(each), 0),
      currency,
    ),
});

const COLUMNS: Column<Group>[] = [
  sumOf('Subtotal', ({ amount }) => amount),
  ...(Object.keys(TAXES) as Tax[]).map((tax) =>
    sumOf(tax === 'tax_ipi' ? 'IPI (somado)' : `${TAXES[tax]} (incluso)`, ({ taxes }) => taxes[tax]),
  ),
  sumOf('Total', ({ total }) => total),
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
