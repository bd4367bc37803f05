import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { contracts } from '@shared/api/work/contracts';
import type { ReactNode } from 'react';
import { CONTRACT_COLUMNS } from './columns';
import { contractScreens } from './screens';

const { type, finish, quota, spent, usage } = CONTRACT_COLUMNS;

export default function ClientContracts({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Contratos"
      endpoint={contracts.list}
      input={{ query: { client_id: id, sort: 'finish_date:desc' } }}
      columns={[type, finish, quota, spent, usage]}
      show={contractScreens.show}
      empty="Nenhum contrato"
      actions={
        <CreateButton screen={contractScreens.create} prefill={{ client_id: id }} variant="default">
          Novo Contrato
        </CreateButton>
      }
    />
  );
}
