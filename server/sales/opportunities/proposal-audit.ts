import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  proposals: {
    name: 'Proposta',
    fields: {
      amount: { label: 'Preço', kind: 'decimal' },
      preferential: { label: 'Preferencial', kind: 'flag' },
    },
  },
};
