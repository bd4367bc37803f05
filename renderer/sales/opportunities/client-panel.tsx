import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { opportunities } from '@shared/api/sales/opportunities';
import type { ReactNode } from 'react';
import { OPPORTUNITY_COLUMNS } from './columns';
import { opportunityScreens } from './screens';

const { code, title, status } = OPPORTUNITY_COLUMNS;

export default function ClientOpportunities({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Oportunidades"
      endpoint={opportunities.list}
      input={{ query: { filter: `equal|opportunities.client_id|${id}`, sort: 'created_at:desc' } }}
      columns={[code, title, status]}
      show={opportunityScreens.show}
      empty="Nenhuma oportunidade"
      actions={
        <CreateButton screen={opportunityScreens.create} prefill={{ client_id: id }} variant="default">
          Nova Oportunidade
        </CreateButton>
      }
    />
  );
}
