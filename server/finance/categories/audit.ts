import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  category_groups: { name: 'Grupo de categorias', path: 'finance/categories' },
  categories: {
    name: 'Categoria financeira',
    path: 'finance/sub-categories',
    fields: { category_id: 'Grupo' },
  },
};
