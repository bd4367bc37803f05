import { categories, categoryGroups } from '@shared/api/finance/categories';
import { BUILT_IN_CATEGORIES } from '@shared/domain/finance';
import { conflict } from '../../core/refusals';
import { recordRoutes } from '../../http/record-routes';
import { listCategories, listGroups, readCategory, readGroup } from './queries';

export const routes = [
  ...recordRoutes(categoryGroups, 'category_groups', { list: listGroups, read: readGroup }),

  ...recordRoutes(categories, 'categories', {
    list: listCategories,
    read: readCategory,
    assertRemovable(id) {
      if (Object.values<number>(BUILT_IN_CATEGORIES).includes(id)) {
        throw conflict(
          'Vendas, pedidos e reembolsos usam esta categoria. Ela pode ser renomeada, mas não removida.',
        );
      }
    },
  }),
];
