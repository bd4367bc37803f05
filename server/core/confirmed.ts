import { FIGURES_CHANGED, sumsAsFigures, type Figures } from '@shared/api/core/saving';
import { CURRENCIES, formatMoney } from '@shared/domain/money';
import type { Money } from '@shared/domain/pricing';
import { conflict } from './refusals';

export interface Figure {
  /** Its key in the request's `confirmed`, where a missing one counts as zero. */
  name: string;
  label: string;
  value: number;
  format: (value: number) => string;
}

const CHANGED = 'Os valores mudaram, e nada foi gravado. Confira e confirme de novo.';

/** The figures that `sumsAsFigures` names, one for each currency. */
export function moneyFigures(name: string, label: string, sums: Money[]): Figure[] {
  const figures = sumsAsFigures(name, sums);
  return CURRENCIES.map((currency) => ({
    name: `${name}_${currency}`,
    label,
    value: figures[`${name}_${currency}`] ?? 0,
    format: (cents) => formatMoney(cents, currency),
  }));
}

/** Refuses a confirmation whose figures no longer hold. Give it those that the write itself uses. */
export function assertConfirmed(confirmed: Figures | undefined, actual: Figure[]): void {
  if (!confirmed) return;
  const changes = actual.flatMap(({ name, label, value, format }) => {
    const shown = confirmed[name] ?? 0;
    return shown === value ? [] : `${label}: era ${format(shown)}, agora é ${format(value)}.`;
  });
  if (changes.length > 0) throw conflict([CHANGED, ...changes].join('\n'), FIGURES_CHANGED);
}
