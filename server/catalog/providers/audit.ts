import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  providers: {
    name: 'Fornecedor',
    path: 'providers',
    fields: {
      accept_quote: { label: 'Aceita Cotações', kind: 'flag' },
      accept_mapping: { label: 'Aceita Mapeamento', kind: 'flag' },
    },
  },
};
