import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  licenses: {
    name: 'Licença',
    path: 'licenses',
    fields: {
      product_id: { label: 'Produto', table: 'products' },
      module_id: { label: 'Módulo', table: 'product_modules' },
      expires_at: { label: 'Expiração', kind: 'day' },
      max_itens: 'Qtd. Itens',
      comments: 'Comentários',
    },
  },
};
