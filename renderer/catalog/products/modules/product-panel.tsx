import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { productModules } from '@shared/api/catalog/product-modules';
import type { ReactNode } from 'react';
import { MODULE_COLUMNS } from './columns';
import { productModuleScreens } from './screens';

export default function ProductModules({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Módulos"
      endpoint={productModules.list}
      input={{ query: { product_id: id, sort: 'name:asc' } }}
      columns={[MODULE_COLUMNS.name, MODULE_COLUMNS.created]}
      show={productModuleScreens.show}
      empty="Nenhum módulo"
      actions={
        <CreateButton screen={productModuleScreens.create} prefill={{ product_id: id }} variant="default">
          Novo Módulo
        </CreateButton>
      }
    />
  );
}
