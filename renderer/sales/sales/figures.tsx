import { formatMoney, formatScaled, toScaled } from '@shared/domain/money';
import { sumByCurrency, type Money } from '@shared/domain/pricing';
import type { ReactNode } from 'react';

export const formatQuantity = (quantity: number): string =>
  formatScaled(toScaled(quantity, 2), 2).replace(/,?0{1,2}$/, '');

/** The margin's share of the price. */
export const formatShare = (margin: number, amount: number): string | null =>
  amount > 0 ? `${formatScaled(toScaled((margin / amount) * 100, 1), 1)}%` : null;

/** A loss stands out. */
export function Amount({ amount, currency }: Money): ReactNode {
  return (
    <span style={amount < 0 ? { color: 'var(--danger)' } : undefined}>{formatMoney(amount, currency)}</span>
  );
}

/** One line for each currency. */
export function Sums({ amounts }: { amounts: Money[] }): ReactNode {
  return sumByCurrency(amounts).map((sum) => (
    <div key={sum.currency}>
      <Amount {...sum} />
    </div>
  ));
}
