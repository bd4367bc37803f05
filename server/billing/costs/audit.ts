import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  hourly_costs: {
    name: 'Custo da hora',
    path: 'billing/costs',
    access: 'costs.show',
    fields: {
      starts_on: { label: 'A partir de', kind: 'day' },
      hourly_cost: { label: 'Custo da hora', kind: 'money' },
    },
  },
};
