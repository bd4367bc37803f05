import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { productModules } from '@shared/api/catalog/product-modules';
import type { ReactNode } from 'react';
import { ProductPicker } from '../picker';
import { MODULE_COLUMNS } from './columns';
import { productModuleScreens } from './screens';

export default function ProductModuleList(): ReactNode {
  const list = useList(productModules.list, { sort: 'product:asc' });
  return (
    <ListPage list={list} columns={Object.values(MODULE_COLUMNS)} screens={productModuleScreens}>
      <ProductPicker {...list.filter('product_id')} />
    </ListPage>
  );
}
