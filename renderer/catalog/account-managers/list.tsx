import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { accountManagers, type AccountManager } from '@shared/api/catalog/account-managers';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { ManagedClient } from './managed-client';
import { accountManagerScreens } from './screens';

const COLUMNS: Column<AccountManager>[] = [
  { header: 'Usuário', sort: 'user', cell: ({ user }) => user.name },
  { header: 'Cliente', sort: 'client', cell: (manager) => <ManagedClient manager={manager} /> },
  {
    header: 'Criado em',
    sort: 'created_at',
    width: 170,
    kind: 'figures',
    cell: ({ created_at }) => formatMoment(created_at),
  },
];

export default function AccountManagerList(): ReactNode {
  const list = useList(accountManagers.list, { sort: 'user:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={accountManagerScreens}>
      <ClientPicker {...list.filter('client_id')} />
    </ListPage>
  );
}
