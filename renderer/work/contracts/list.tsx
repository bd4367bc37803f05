import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { Notice } from '@renderer/ui/states';
import { contracts } from '@shared/api/work/contracts';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { CONTRACT_COLUMNS } from './columns';
import { toneOf, usageOf } from './figures';
import { contractScreens } from './screens';

const PERIOD_LABEL = 'Período (Contratos mensais)';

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
      periodLabel={PERIOD_LABEL}
      above={
        list.period?.range && (
          <Notice icon={IconCalendarTime}>
            {PERIOD_LABEL}: as horas gastas são as do ciclo em que ele começa.
          </Notice>
        )
      }
      tone={(contract) => toneOf(usageOf(contract))}
    >
      <ClientPicker {...list.filter('client_id')} />
      <LookupPicker label="Tipo" endpoint={contracts.types} {...list.filter('type_id')} />
    </ListPage>
  );
}
