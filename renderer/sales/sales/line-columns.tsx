import type { Column } from '@renderer/ui/list/data-table';
import { knownCosts, LINE_TYPES, unitCostOf, unitPriceOf, type Line } from '@shared/api/core/commercial';
import { formatMoney, formatQuantity } from '@shared/domain/money';
import { sumByCurrency, type Money } from '@shared/domain/pricing';
import { formatUnitPrice, type UnitPrice } from '@shared/domain/unit-price';
import type { ReactNode } from 'react';
import { Amount, formatShare, Sums, widthFor } from './figures';

export const UNKNOWN_COST = 'Não informado';

export const describeLine = (line: Line): string =>
  [LINE_TYPES[line.type], line.part_number].filter(Boolean).join(' · ');

const each = (line: Line, price: UnitPrice | null): string | null =>
  price && line.quantity !== 1 ? `${formatUnitPrice(price, line.quantity, line.currency)} cada` : null;

const margins = (lines: Line[]): Money[] =>
  lines.map(({ currency, margin_liquid }) => ({ currency, amount: margin_liquid ?? 0 }));

/** By column header. With a cost unknown, so are the total cost and the margin. */
export function lineTotals(lines: Line[]): Record<'Custo' | 'Valor' | 'Margem', ReactNode> {
  const isCosted = lines.every(unitCostOf);
  return {
    Custo: isCosted ? <Sums amounts={knownCosts(lines)} /> : 'Incompleto',
    Valor: <Sums amounts={lines} />,
    Margem: isCosted && <Sums amounts={margins(lines)} />,
  };
}

/** Each is as wide as these lines' figures need. */
export function lineColumns(
  lines: Line[],
): Record<'name' | 'quantity' | 'cost' | 'amount' | 'margin', Column<Line>> {
  const fitting = (
    amounts: Money[],
    details: (string | null)[] = [],
  ): Pick<Column<Line>, 'kind' | 'width'> => {
    const figures = [...amounts, ...sumByCurrency(amounts)].map(({ amount, currency }) =>
      formatMoney(amount, currency),
    );
    // The second line is in smaller type.
    return { kind: 'number', width: Math.max(widthFor(figures, 116), Math.ceil(widthFor(details, 0) * 0.9)) };
  };
  const eachCost = (line: Line): string | null => each(line, unitCostOf(line));
  const eachPrice = (line: Line): string | null => each(line, unitPriceOf(line));
  const quantity = (line: Line): string => formatQuantity(line.quantity);
  return {
    name: {
      header: 'Item',
      kind: 'wrap',
      cell: (line) => line.name,
      detail: describeLine,
    },
    quantity: { header: 'Qtd.', kind: 'number', width: widthFor(lines.map(quantity), 56), cell: quantity },
    cost: {
      ...fitting(knownCosts(lines), lines.map(eachCost)),
      header: 'Custo',
      cell: ({ amount_cost_price: cost, currency }) =>
        cost === null ? UNKNOWN_COST : formatMoney(cost, currency),
      detail: eachCost,
    },
    amount: {
      ...fitting(lines, lines.map(eachPrice)),
      header: 'Valor',
      cell: (line) => formatMoney(line.amount, line.currency),
      detail: eachPrice,
    },
    margin: {
      ...fitting(margins(lines)),
      header: 'Margem',
      cell: ({ margin_liquid: margin, currency }) =>
        margin !== null && <Amount amount={margin} currency={currency} />,
      detail: ({ margin_liquid: margin, amount }) => margin !== null && formatShare(margin, amount),
    },
  };
}
