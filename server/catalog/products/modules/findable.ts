import { productModules } from '@shared/api/catalog/product-modules';
import { bestMatches, type Findable } from '../../../platform/search/matching';

export const findable: Findable = {
  kind: 'product.module',
  calls: productModules,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('product_modules as modules')
        .innerJoin('products', 'products.id', 'modules.product_id')
        .select(['modules.id', 'modules.name as title', 'products.name as detail']),
      ['modules.name', 'products.name'],
    ),
};
