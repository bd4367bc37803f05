import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  expense_types: {
    name: 'Tipo de despesa',
    path: 'expense/types',
    fields: { fare: { label: 'Tarifa por km', kind: 'money' } },
  },
};
