import { Button } from '@mantine/core';
import { useCan, useOffers } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { useAction } from '@renderer/ui/use-action';
import { licenses } from '@shared/api/catalog/licenses';
import { LICENSE_SITUATIONS, type LicenseSituation } from '@shared/domain/license';
import { IconKey } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { ProductPicker } from '../products/picker';
import { LICENSE_COLUMNS } from './columns';
import { expiryTone } from './expiry';
import { licenseScreens } from './screens';

const SITUATIONS = optionsOf(LICENSE_SITUATIONS);

function SavePublicKey(): ReactNode {
  const { run } = useAction(() =>
    download(async () => ({
      name: 'license-public-key.pem',
      text: (await call(licenses.publicKey, {})).data,
    })),
  );
  return (
    useCan(licenses.publicKey) && (
      <Button variant="default" leftSection={<IconKey size={15} />} onClick={() => run()}>
        Salvar chave pública
      </Button>
    )
  );
}

export default function LicenseList(): ReactNode {
  const list = useList(licenses.list, { sort: 'created_at:desc' });
  const filtersBySituation = useOffers(licenses.list.query.entries.situation);
  return (
    <ListPage
      list={list}
      columns={Object.values(LICENSE_COLUMNS)}
      screens={licenseScreens}
      tone={expiryTone}
      actions={<SavePublicKey />}
    >
      <ProductPicker {...list.filter('product_id')} />
      <ClientPicker {...list.filter('client_id')} />
      {filtersBySituation && (
        <Picker label="Situação" options={SITUATIONS} {...list.filter<LicenseSituation>('situation')} />
      )}
    </ListPage>
  );
}
