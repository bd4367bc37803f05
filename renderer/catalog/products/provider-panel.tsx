import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { products } from '@shared/api/catalog/products';
import type { ReactNode } from 'react';
import { PRODUCT_COLUMNS } from './columns';
import { productScreens } from './screens';

const { name, ncm, partNumber } = PRODUCT_COLUMNS;

export default function ProviderProducts({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Produtos"
      endpoint={products.list}
      input={{ query: { provider_id: id } }}
      columns={[name, ncm, partNumber]}
      show={productScreens.show}
      empty="Nenhum produto"
      actions={
        <CreateButton screen={productScreens.create} prefill={{ provider_id: id }} variant="default">
          Novo Produto
        </CreateButton>
      }
    />
  );
}
