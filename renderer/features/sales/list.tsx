import { useHasAdditions } from '@renderer/stores/app-state';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { sales } from '@shared/api/sales';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { UserPicker } from '../users/picker';
import { SALE_COLUMNS } from './columns';
import { saleScreens } from './screens';

export default function SaleList(): ReactNode {
  const list = useList(sales.list, { sort: 'updated_at:desc' });
  const hasTotals = useHasAdditions();
  const columns = Object.values(SALE_COLUMNS).filter((column) => hasTotals || column !== SALE_COLUMNS.total);
  return (
    <ListPage list={list} columns={columns} screens={saleScreens}>
      <ClientPicker {...list.filter('client_id')} />
      <LookupPicker label="Status" endpoint={sales.statuses} {...list.filter('status_id')} />
      <UserPicker label="Vendedor" {...list.filter('author_id')} />
    </ListPage>
  );
}
