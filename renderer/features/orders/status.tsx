import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { orders, type Order } from '@shared/api/orders';
import type { ReactNode } from 'react';

export function OrderStatusDropdown({ order }: { order: Order }): ReactNode {
  const change = useAction(async (status_id: number | null) => {
    if (status_id === null || status_id === order.status_id) return;
    await call(orders.changeStatus, { params: { id: order.id }, body: { status_id } });
    notify('success', 'Pedido Atualizado');
  });
  return (
    useCan(orders.changeStatus) && (
      <LookupPicker
        inline="bar"
        label="Status"
        endpoint={orders.statuses}
        value={order.status_id}
        onChange={change.run}
      />
    )
  );
}
