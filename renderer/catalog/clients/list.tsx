import { ActiveBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { clients, formatTaxId, type Client } from '@shared/api/catalog/clients';
import type { ReactNode } from 'react';
import { clientScreens } from './screens';

const COLUMNS: Column<Client>[] = [
  { header: 'Nome', sort: 'name', width: '38%', cell: (client) => client.name },
  { header: 'Nome Fantasia', sort: 'trading_name', cell: (client) => client.trading_name },
  { header: 'CNPJ', sort: 'cnpj', width: 190, kind: 'figures', cell: formatTaxId },
  {
    header: 'Situação',
    sort: 'active',
    width: 120,
    cell: (client) => <ActiveBadge active={client.active} />,
  },
];

export default function ClientList(): ReactNode {
  const list = useList(clients.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={clientScreens}>
      <ActivePicker label="Situação" {...list.filter('active')} />
    </ListPage>
  );
}
