import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { LINE_TYPES, type Line } from '@shared/api/core/commercial';
import { orderItems } from '@shared/api/sales/order-parts';
import type { Order } from '@shared/api/sales/orders';
import type { ReactNode } from 'react';
import { lineColumns } from '../sales/line-columns';
import { LineSection } from '../sales/line-section';

export function OrderItems({ order: { id: orderId, items } }: { order: Order }): ReactNode {
  const { name, quantity, cost, amount } = lineColumns(items);
  const columns: Column<Line>[] = [
    { ...name, detail: (item) => [`#${item.id}`, item.part_number].filter(Boolean).join(' · ') },
    { header: 'Tipo', width: 88, cell: (item) => <Badge>{LINE_TYPES[item.type]}</Badge> },
    quantity,
    cost,
    amount,
  ];
  return <LineSection<Line> api={orderItems} params={{ orderId }} lines={items} columns={columns} />;
}
