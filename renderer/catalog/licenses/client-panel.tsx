import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { licenses } from '@shared/api/catalog/licenses';
import type { ReactNode } from 'react';
import { LICENSE_COLUMNS } from './columns';
import { licenseScreens } from './screens';

const { product, module, expiry, situation } = LICENSE_COLUMNS;

export default function ClientLicenses({ id }: RecordSlotProps): ReactNode {
  return (
    <SubList
      title="Licenças"
      endpoint={licenses.list}
      input={{ query: { client_id: id } }}
      columns={[{ ...product, detail: module.cell }, expiry, situation]}
      show={licenseScreens.show}
      empty="Nenhuma licença"
      actions={
        <CreateButton screen={licenseScreens.create} prefill={{ client_id: id }} variant="default">
          Nova Licença
        </CreateButton>
      }
    />
  );
}
