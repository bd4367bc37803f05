import { formatMoment } from '@renderer/stores/clock';
import { yesOrNo } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { formatTaxId } from '@shared/api/catalog/clients';
import { providers, type Provider } from '@shared/api/catalog/providers';
import type { ReactNode } from 'react';
import { ProviderTypePicker } from './types/picker';
import { providerScreens } from './screens';

const COLUMNS: Column<Provider>[] = [
  { header: 'Nome', sort: 'name', cell: (provider) => provider.name },
  { header: 'Tipo', sort: 'type', width: '15%', cell: (provider) => provider.type?.name },
  { header: 'Cnpj', sort: 'cnpj', width: 180, kind: 'figures', cell: formatTaxId },
  {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 144,
    kind: 'figures',
    cell: (provider) => formatMoment(provider.updated_at),
  },
  {
    header: 'Aceita Mapeamento',
    sort: 'accept_mapping',
    width: 150,
    cell: (provider) => yesOrNo(provider.accept_mapping),
  },
  {
    header: 'Aceita Cotações',
    sort: 'accept_quote',
    width: 144,
    cell: (provider) => yesOrNo(provider.accept_quote),
  },
];

export default function ProviderList(): ReactNode {
  const list = useList(providers.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={providerScreens}>
      <ProviderTypePicker {...list.filter('type_id')} />
    </ListPage>
  );
}
