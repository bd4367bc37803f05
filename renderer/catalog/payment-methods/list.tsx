import { ActiveBadge } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { paymentMethods, type PaymentMethod } from '@shared/api/catalog/payment-methods';
import type { ReactNode } from 'react';
import { paymentMethodScreens } from './screens';

const COLUMNS: Column<PaymentMethod>[] = [
  { header: 'Nome', sort: 'name', cell: (method) => method.name },
  { header: 'Status', sort: 'active', width: 120, cell: (method) => <ActiveBadge active={method.active} /> },
];

export default function PaymentMethodList(): ReactNode {
  const list = useList(paymentMethods.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={paymentMethodScreens}>
      <ActivePicker {...list.filter('active')} />
    </ListPage>
  );
}
