import type { Day } from './calendar';
import { sumOf } from './rows';

export const DIFFERENCES = { interest: 'Juros', fine: 'Multa', fee: 'Tarifa', discount: 'Desconto' } as const;
export type Difference = keyof typeof DIFFERENCES;

/** What may explain a row that differs from its transactions by `gap`. Both are signed. The likeliest comes first. */
export function differencesFor(rowAmount: number, gap: number): Difference[] {
  if (gap === 0) return [];
  const isLarger = Math.sign(gap) === Math.sign(rowAmount);
  const reasons: Difference[] = isLarger ? ['interest', 'fine'] : ['discount'];
  return gap < 0 ? [...reasons, 'fee'] : reasons;
}

interface Dated {
  date: Day;
  amount: number;
}

/** `typed` are the settlements, already on the account, that the row takes over. */
export type PlannedRow = Dated & { typed: Dated[] };

/** How much importing these rows changes the account's balance at the end of `day`. */
export function changeOfBalance(rows: PlannedRow[], day: Day): number {
  const untilThen = ({ date, amount }: Dated): number => (date <= day ? amount : 0);
  return sumOf(rows, (row) => untilThen(row) - sumOf(row.typed, untilThen));
}
