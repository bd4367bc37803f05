import type { FieldProps } from '@renderer/ui/form/use-form';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionBox } from '@renderer/ui/record/section';
import type { QuoteItem } from '@shared/api/sales/quotes';
import { CURRENCY_SYMBOLS, formatMoney, formatQuantity } from '@shared/domain/money';
import { lineAmount, quotedFigures, quotedUnitCost } from '@shared/domain/pricing';
import { formatUnitPrice } from '@shared/domain/unit-price';
import type { ReactNode } from 'react';
import { Amount, formatShare, Sums, widthFor } from './figures';

interface PriceTableProps {
  items: QuoteItem[];
  priceField: (item: QuoteItem) => FieldProps<number>;
}

export const figuresOf = (
  item: QuoteItem,
  price: number | null,
): { currency: QuoteItem['item_currency']; cost: number; amount: number | null } => ({
  currency: item.item_currency,
  cost: quotedFigures(item).total,
  amount: price === null ? null : lineAmount(price, item.quantity),
});

/** A quote's items, with a field for the sale price of each and the margin that it gives. */
export function PriceTable({ items, priceField }: PriceTableProps): ReactNode {
  const rows = items.map((item) => {
    const field = priceField(item);
    const { currency, cost, amount } = figuresOf(item, field.value ?? null);
    const name = item.name ?? item.description;
    const margin = amount === null ? null : amount - cost;
    return { id: item.id, item, name, field, currency, cost, amount, margin };
  });
  const sums = (figure: 'cost' | 'amount' | 'margin'): ReactNode => (
    <Sums amounts={rows.map((row) => ({ currency: row.currency, amount: row[figure] ?? 0 }))} />
  );
  const figure = { kind: 'number', width: 152 } as const;
  const columns: Column<(typeof rows)[number]>[] = [
    { header: 'Item', cell: ({ name }) => name, detail: ({ item }) => item.part_number },
    {
      header: 'Qtd.',
      kind: 'number',
      width: widthFor(
        items.map(({ quantity }) => formatQuantity(quantity)),
        56,
      ),
      cell: ({ item }) => formatQuantity(item.quantity),
    },
    {
      ...figure,
      header: 'Custo com IPI',
      cell: ({ cost, currency }) => formatMoney(cost, currency),
      detail: ({ item, currency }) =>
        `${formatUnitPrice(quotedUnitCost(item), item.quantity, currency)} cada`,
    },
    {
      header: 'Preço unitário',
      kind: 'wrap',
      width: 156,
      cell: ({ name, field, currency }) => (
        <MoneyField aria-label={`Preço de Venda de ${name}`} symbol={CURRENCY_SYMBOLS[currency]} {...field} />
      ),
    },
    {
      ...figure,
      header: 'Valor',
      cell: ({ amount, currency }) => amount !== null && formatMoney(amount, currency),
    },
    {
      ...figure,
      header: 'Margem',
      cell: ({ margin, currency }) => margin !== null && <Amount amount={margin} currency={currency} />,
      detail: ({ margin, amount }) => formatShare(margin ?? 0, amount ?? 0),
    },
  ];
  return (
    <SectionBox>
      <DataTable
        label="Itens"
        rows={rows}
        columns={columns}
        totals={{ 'Custo com IPI': sums('cost'), Valor: sums('amount'), Margem: sums('margin') }}
      />
    </SectionBox>
  );
}
