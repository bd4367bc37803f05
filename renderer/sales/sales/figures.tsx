import { formatMoney, formatScaled, toScaled } from '@shared/domain/money';
import { sumByCurrency, type Money } from '@shared/domain/pricing';
import type { ReactNode } from 'react';

const PIXELS_PER_CHARACTER = 7.2;
const CELL_PADDING = 20;

/** A column's width in pixels, so that none of these figures is cut short. */
export const widthFor = (figures: (string | null)[], least: number): number =>
  Math.max(
    least,
    ...figures.map((figure) => Math.ceil((figure?.length ?? 0) * PIXELS_PER_CHARACTER) + CELL_PADDING),
  );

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

/** Marks a row of a list whose page explains the difference. */
export function Differs({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ color: 'var(--danger)' }}>{children}</div>;
}
