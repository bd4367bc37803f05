import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { SubList } from '@renderer/ui/record/sub-list';
import { orders, orderTypeName, type Order } from '@shared/api/sales/orders';
import { saleItems, type Sale, type SaleItem } from '@shared/api/sales/sales';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { orderScreens } from '../orders/screens';
import { OrderModal } from './order-modal';

const COLUMNS: Column<Order>[] = [
  { header: '#', width: 60, kind: 'figures', cell: (order) => order.id },
  { header: 'Tipo', width: 80, cell: orderTypeName },
  {
    header: 'Código',
    kind: 'main',
    cell: (order) => order.code ?? order.name,
    detail: (order) => order.provider.name,
  },
  { header: 'Status', width: 140, cell: (order) => <StatusBadge status={order.status} /> },
  { header: 'Criado em', width: 148, kind: 'figures', cell: (order) => formatMoment(order.created_at) },
];

export function SaleOrders({ sale, items }: { sale: Sale; items: SaleItem[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const isAtomic = useCan(orders.fromSale);
  const mayCreate = useCan(orders.create);
  const mayLink = useCan(saleItems.update);
  const free = items.filter((item) => !item.service_order_item_id);
  const mayOrder = !sale.cancelled && free.length > 0 && (isAtomic || (mayCreate && mayLink));
  return (
    <>
      <SubList
        title="Pedidos"
        endpoint={orders.ofSale}
        input={{ params: { id: sale.id } }}
        columns={COLUMNS}
        show={orderScreens.show}
        empty="Nenhum pedido"
        actions={
          mayOrder && (
            <Button variant="default" leftSection={<IconPlus size={15} />} onClick={() => setOpen(true)}>
              Novo Pedido
            </Button>
          )
        }
      />
      {open && <OrderModal sale={sale} free={free} onClose={() => setOpen(false)} />}
    </>
  );
}
