import type { QueryState } from '@renderer/stores/queries';
import { Pending } from '@renderer/ui/states';
import type { Page } from '@shared/api/core/lists';
import { saleItems, type SaleItem } from '@shared/api/sales/sales';
import type { ReactNode } from 'react';
import { LINE_COLUMNS } from './line-columns';
import { LineSection } from './line-section';

const { name, ...figures } = LINE_COLUMNS;

function whereOrdered({ service_order_item_id, service_order_id }: SaleItem): string | null {
  if (!service_order_item_id) return null;
  return service_order_id ? `Pedido #${service_order_id}` : 'Em pedido';
}

const COLUMNS = [
  {
    ...name,
    detail: (item: SaleItem) => [whereOrdered(item), name.detail(item)].filter(Boolean).join(' · '),
  },
  ...Object.values(figures),
];

export function SaleItems({
  saleId,
  query,
}: {
  saleId: number;
  query: QueryState<Page<SaleItem>>;
}): ReactNode {
  return (
    <LineSection
      api={saleItems}
      params={{ saleId }}
      lines={query.data?.data}
      columns={COLUMNS}
      pending={<Pending query={query} lines={2} />}
    />
  );
}
