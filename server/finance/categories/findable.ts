import { categories } from '@shared/api/finance/categories';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'financial.sub.categories',
  calls: categories,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('categories')
        .innerJoin('category_groups', 'category_groups.id', 'categories.category_id')
        .select(['categories.id', 'categories.name as title', 'category_groups.name as detail']),
      ['categories.name', 'category_groups.name'],
    ),
};
