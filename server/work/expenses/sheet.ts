import { workName, type Expense } from '@shared/api/work/expenses';
import { formatDay } from '@shared/domain/calendar';
import { toScaled } from '@shared/domain/money';
import type { SheetColumn } from '../../platform/sheet';
import type { ExpenseFilters } from './filters';

const centsOf = (expense: Expense): number => toScaled(expense.amount, 2);

export const EXPENSE_COLUMNS: SheetColumn<Expense>[] = [
  { header: 'Data', kind: 'day', value: (expense) => expense.date },
  { header: 'Descrição', width: 34, value: (expense) => expense.description },
  { header: 'Tipo', width: 18, value: (expense) => expense.type.name },
  { header: 'Usuário', width: 20, value: (expense) => expense.user.name },
  { header: 'Cliente', width: 24, value: (expense) => expense.client?.name },
  { header: 'Projeto/Ticket', width: 28, value: workName },
  { header: 'CC', width: 7, value: (expense) => expense.expense_center_abbrev },
  { header: 'Km', width: 10, kind: 'decimal', value: (expense) => expense.kilometers },
  { header: 'Valor', kind: 'money', total: true, value: centsOf },
  {
    header: 'Reembolsável',
    kind: 'money',
    total: true,
    value: (expense) => (expense.refundable ? centsOf(expense) : 0),
  },
];

export function describePeriod({ timestamp_start: from, timestamp_end: to }: ExpenseFilters): string {
  return [from ? `De ${formatDay(from)}` : 'Desde o início', to && `até ${formatDay(to)}`]
    .filter(Boolean)
    .join(' ');
}
