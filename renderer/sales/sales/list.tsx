import { useOffers } from '@renderer/stores/access';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { sales, type Sale } from '@shared/api/sales/sales';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { UserPicker } from '../../people/users/picker';
import { SALE_COLUMNS } from './columns';
import { saleScreens } from './screens';

const { crm, title, client, status, seller, total, updated } = SALE_COLUMNS;

export default function SaleList(): ReactNode {
  const list = useList(sales.list, { sort: 'updated_at:desc' });
  const hasTotals = useOffers(sales.show.response.entries.totals);
  const columns: Column<Sale>[] = [
    crm,
    title,
    client,
    status,
    seller,
    ...(hasTotals ? [total] : []),
    updated,
  ];
  return (
    <ListPage list={list} columns={columns} screens={saleScreens}>
      <ClientPicker {...list.filter('client_id')} />
      <LookupPicker label="Status" endpoint={sales.statuses} {...list.filter('status_id')} />
      <UserPicker label="Vendedor" {...list.filter('author_id')} />
    </ListPage>
  );
}
