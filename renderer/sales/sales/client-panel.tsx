import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { sales } from '@shared/api/sales/sales';
import type { ReactNode } from 'react';
import { SALE_COLUMNS } from './columns';
import { saleScreens } from './screens';

const { title, total, updated, status } = SALE_COLUMNS;

export default function ClientSales({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Vendas"
      endpoint={sales.list}
      input={{ query: { client_id: id } }}
      columns={[title, total, updated, status]}
      show={saleScreens.show}
      empty="Nenhuma venda"
      actions={
        <CreateButton screen={saleScreens.create} prefill={{ client_id: id }} variant="default">
          Nova Venda
        </CreateButton>
      }
    />
  );
}
