import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { contracts } from '@shared/api/contracts';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { CONTRACT_COLUMNS } from './columns';
import { toneOf, usageOf } from './figures';
import { contractScreens } from './screens';

export default function ContractList(): ReactNode {
  const list = useList(contracts.list, {
    sort: 'client:asc',
    period: (bounds) => ({ start_date: bounds?.start, end_date: bounds?.end }),
  });
  return (
    <ListPage
      list={list}
      columns={Object.values({ ...CONTRACT_COLUMNS, type: { ...CONTRACT_COLUMNS.type, width: 130 } })}
      screens={contractScreens}
      periodLabel="Período (Contratos mensais)"
      tone={(contract) => toneOf(usageOf(contract))}
    >
      <ClientPicker {...list.filter('client_id')} />
      <LookupPicker label="Tipo" endpoint={contracts.types} {...list.filter('type_id')} />
    </ListPage>
  );
}
