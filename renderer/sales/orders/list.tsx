import { useOffers } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { BASELINE } from '@shared/api/core/additions';
import { orders, orderTypeName, type Order } from '@shared/api/sales/orders';
import type { ReactNode } from 'react';
import { ProviderPicker } from '../../catalog/providers/picker';
import { Differs } from '../sales/figures';
import { orderScreens } from './screens';

function describeDifference({ outlives_sale, items }: Order): ReactNode {
  if (outlives_sale) return <Differs>Venda cancelada</Differs>;
  return items.some(({ difference }) => difference) && <Differs>Difere da venda</Differs>;
}

const COLUMNS: Column<Order>[] = [
  { header: '#', sort: 'id', width: 72, kind: 'figures', cell: (order) => order.id },
  { header: 'Tipo', sort: 'type', width: 96, cell: orderTypeName },
  {
    header: 'Nome',
    sort: 'name',
    kind: 'main',
    cell: (order) => order.name,
    detail: ({ code, sale }) => [code, sale?.client.name].filter(Boolean).join(' · '),
  },
  { header: 'Fornecedor', sort: 'provider', cell: (order) => order.provider.name },
  {
    header: 'Status',
    sort: 'status',
    width: 140,
    cell: (order) => <StatusBadge status={order.status} />,
    detail: describeDifference,
  },
  {
    header: 'Criado em',
    sort: 'created_at',
    width: 156,
    kind: 'figures',
    cell: (order) => formatMoment(order.created_at),
  },
];

export default function OrderList(): ReactNode {
  const list = useList(orders.list, { sort: 'id:desc' });
  const hasFilters = useOffers(BASELINE);
  return (
    <ListPage list={list} columns={COLUMNS} screens={orderScreens}>
      {hasFilters && (
        <>
          <LookupPicker label="Status" endpoint={orders.statuses} {...list.filter('status_id')} />
          <ProviderPicker {...list.filter('provider_id')} />
        </>
      )}
    </ListPage>
  );
}
