import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  product_modules: {
    name: 'Módulo de produto',
    path: 'product/modules',
    fields: { description: { label: 'Descrição', kind: 'html' } },
  },
};
