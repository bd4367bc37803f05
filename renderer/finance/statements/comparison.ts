import type { Books } from '@shared/api/finance/statements';
import type { Day } from '@shared/domain/calendar';
import { changeOfBalance } from '@shared/domain/reconciliation';
import { isPending, partsOf, total, type Line, type Stock } from './choices';

/** Something that the bank or the books alone have. `amount` is what it adds to the bank's balance less the books'. */
export interface Cause {
  date: Day | null;
  description: string;
  why: string;
  amount: number;
}

export interface Comparison {
  /** The account's balance on the bank's day, once the choices on screen are imported. */
  expected: number;
  /** They add up to the difference. */
  causes: Cause[];
}

const entersBooks = (line: Line): boolean =>
  isPending(line) && (line.choice?.action ?? 'ignore') !== 'ignore';

const isOnAccount = (match: Books['candidates'][number]): boolean =>
  match.settlement_id !== null && match.other_account === null;

export function compare(closing: NonNullable<Books['closing']>, lines: Line[], stock: Stock): Comparison {
  const planned = lines.filter(entersBooks).map((line) => ({
    ...line,
    typed: partsOf(line).flatMap((part) => {
      const match = stock.find(part);
      return match && isOnAccount(match) ? { date: match.date, amount: part.amount } : [];
    }),
  }));
  const expected = closing.books + changeOfBalance(planned, closing.date);
  const firstDay = lines.reduce((first, { date }) => (date < first ? date : first), closing.date);
  const onlyInBank = lines
    .filter((line) => line.status !== 'imported' && line.status !== 'lookalike' && !entersBooks(line))
    .map((line) => ({ ...line, why: line.choice ? 'Só no banco: ignorado' : 'Só no banco: a decidir' }));
  const onlyInBooks = stock
    .available(null)
    .filter((match) => isOnAccount(match) && match.date >= firstDay)
    .map((match) => ({ ...match, amount: -match.amount, why: 'Baixa que o extrato não traz' }));
  const causes: Cause[] = [...onlyInBank, ...onlyInBooks].filter(({ date }) => date <= closing.date);
  const rest = closing.bank - expected - total(causes);
  const why = 'Confira o saldo inicial e os outros extratos';
  if (rest !== 0) causes.push({ date: null, description: 'Fora deste extrato', why, amount: rest });
  return { expected, causes };
}
