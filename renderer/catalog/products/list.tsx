import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { products } from '@shared/api/catalog/products';
import type { ReactNode } from 'react';
import { ProviderPicker } from '../providers/picker';
import { PRODUCT_COLUMNS } from './columns';
import { productScreens } from './screens';

export default function ProductList(): ReactNode {
  const list = useList(products.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={Object.values(PRODUCT_COLUMNS)} screens={productScreens}>
      <ProviderPicker label="Fabricante" {...list.filter('provider_id')} />
    </ListPage>
  );
}
