import { products } from '@shared/api/catalog/products';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'products',
  calls: products,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('products')
        .innerJoin('providers', 'providers.id', 'products.provider_id')
        .select(['products.id', 'products.name as title', 'providers.name as detail']),
      ['products.name', 'providers.name', 'sku', 'part_number', 'ncm'],
    ),
};
