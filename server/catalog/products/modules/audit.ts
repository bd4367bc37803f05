import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  product_modules: {
    name: 'Módulo de produto',
    path: 'product/modules',
    fields: { description: { label: 'Descrição', kind: 'html' } },
  },
};
