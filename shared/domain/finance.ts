import { addMonths, type Day } from './calendar';
import { timesScaled, toScaled } from './money';
import type { Money } from './pricing';

export const TRANSACTION_KINDS = { receivable: 'A receber', payable: 'A pagar' } as const;
export type TransactionKind = keyof typeof TRANSACTION_KINDS;

export const TRANSACTION_STATUSES = { open: 'Em aberto', overdue: 'Vencida', paid: 'Paga' } as const;
export type TransactionStatus = keyof typeof TRANSACTION_STATUSES;

/** What sales, orders and reimbursements are filed under, unless another category is chosen. */
export const BUILT_IN_CATEGORIES = { sale: 1, order: 2, reimbursement: 3 } as const;

export const signOf = (kind: TransactionKind): number => (kind === 'payable' ? -1 : 1);

export const titleOf = (entry: { description: string; installment: number; installments: number }): string =>
  entry.installments > 1
    ? `${entry.description} (${entry.installment}/${entry.installments})`
    : entry.description;

interface PartInView {
  amount: number;
  open: number;
}

/** What a list holds of a transaction. An older server does not say, and lists it whole. */
export const partInView = (entry: { amount: number; settled: number; in_view?: PartInView }): PartInView =>
  entry.in_view ?? { amount: entry.amount, open: entry.amount - entry.settled };

export const RATE_FIELDS = { USD: 'rate_usd', EUR: 'rate_eur' } as const;

/** Each currency's sum is converted and rounded once. Null while a rate is missing. */
export function totalInReais(
  sums: Money[],
  rates: { rate_usd?: number | null; rate_eur?: number | null },
): number | null {
  let total = 0;
  for (const { currency, amount } of sums) {
    const rate = currency === 'BRL' ? 1 : rates[RATE_FIELDS[currency]];
    if (!rate) return null;
    total += timesScaled(amount, toScaled(rate, 4), 4);
  }
  return total;
}

/** One paid in part is still open, or overdue. */
export function transactionStatus(
  entry: { amount: number; settled: number; due_date: Day },
  today: Day,
): TransactionStatus {
  if (entry.settled === entry.amount) return 'paid';
  return entry.due_date < today ? 'overdue' : 'open';
}

/**
 * Monthly parts that add up to the total, the first ones taking a cent more. Each day is counted from the
 * first, so that a 31st is February's last day and then the 31st again.
 */
export const splitInstallments = (
  total: number,
  count: number,
  firstDue: Day,
): { amount: number; due_date: Day }[] =>
  Array.from({ length: count }, (_, index) => ({
    amount: Math.floor(total / count) + Number(index < total % count),
    due_date: addMonths(firstDue, index),
  }));
