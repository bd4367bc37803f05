import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  expenses: { name: 'Despesa', path: 'expenses' },
  expense_types: { name: 'Tipo de despesa', path: 'expense/types' },
  expense_centers: { name: 'Centro de custo', fields: { abbrev: 'Sigla' } },
};
