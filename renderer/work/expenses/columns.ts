import type { Column } from '@renderer/ui/list/data-table';
import { workName, type Expense } from '@shared/api/work/expenses';
import { formatDay } from '@shared/domain/calendar';
import { formatReais } from '@shared/domain/money';

export const kilometersOf = (expense: Expense): number | null =>
  Number(expense.kilometers ?? expense.kilometer) || null;

export function distanceOf(expense: Expense): string | null {
  const kilometers = kilometersOf(expense);
  return kilometers ? `${kilometers.toLocaleString('pt-BR')} km` : null;
}

/** Null while it is merely pending, or not refundable. */
export function refundStatus({ reimbursement, return_reason }: Expense): string | null {
  if (reimbursement) return reimbursement.paid ? 'Reembolsada' : 'Aprovada';
  return return_reason ? 'Devolvida' : null;
}

export const EXPENSE_COLUMNS = {
  description: {
    header: 'Descrição',
    sort: 'description',
    wraps: true,
    cell: (expense) => expense.description,
  },
  type: { header: 'Tipo', sort: 'type', width: '12%', wraps: true, cell: (expense) => expense.type.name },
  user: { header: 'Usuário', sort: 'user', width: '11%', wraps: true, cell: (expense) => expense.user.name },
  client: {
    header: 'Cliente',
    sort: 'client',
    width: '11%',
    wraps: true,
    cell: (expense) => expense.client?.name,
  },
  work: { header: 'Projeto/Ticket', sort: 'project', width: '13%', wraps: true, cell: workName },
  center: { header: 'CC', sort: 'center', width: 48, cell: (expense) => expense.expense_center_abbrev },
  refundable: {
    header: 'Reembolsável',
    sort: 'refundable',
    width: 108,
    cell: (expense) => refundStatus(expense) ?? (expense.refundable ? 'Sim' : 'Não'),
  },
  amount: {
    header: 'Valor',
    sort: 'amount',
    width: 108,
    kind: 'number',
    cell: (expense) => distanceOf(expense) ?? formatReais(expense.amount),
    detail: (expense) => kilometersOf(expense) && formatReais(expense.amount),
  },
  date: {
    header: 'Data',
    sort: 'date',
    width: 110,
    kind: 'figures',
    cell: (expense) => formatDay(expense.date),
  },
} satisfies Record<string, Column<Expense>>;
