import { useOffers } from '@renderer/stores/access';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { Picker } from '@renderer/ui/inputs/picker';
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

const DIFFERING = [{ value: 1, label: 'Só as que diferem' }];

export default function SaleList(): ReactNode {
  const list = useList(sales.list, { sort: 'updated_at:desc' });
  const hasTotals = useOffers(sales.show.response.entries.totals);
  const hasDifferences = useOffers(sales.show.response.entries.crm_difference);
  // Salesforce's have 18 characters, a width that other lists need for their titles.
  const hasLongIds = list.rows.some(({ sales_force_id: id }) => id && id.length > 7);
  const columns: Column<Sale>[] = [
    { ...crm, width: hasLongIds ? 196 : crm.width },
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
      {hasDifferences && (
        <Picker label="Salesforce" options={DIFFERING} {...list.filter('differs_from_crm')} />
      )}
    </ListPage>
  );
}
