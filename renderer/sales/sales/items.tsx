import type { QueryState } from '@renderer/stores/queries';
import { Pending } from '@renderer/ui/states';
import type { Page } from '@shared/api/core/lists';
import { saleItems, type SaleItem } from '@shared/api/sales/sales';
import type { ReactNode } from 'react';
import { describeLine, lineColumns } from './line-columns';
import { LineSection } from './line-section';

function whereOrdered({ service_order_item_id, service_order_id }: SaleItem): string | null {
  if (!service_order_item_id) return null;
  return service_order_id ? `Pedido #${service_order_id}` : 'Em pedido';
}

export function SaleItems({
  saleId,
  query,
}: {
  saleId: number;
  query: QueryState<Page<SaleItem>>;
}): ReactNode {
  const { name, ...figures } = lineColumns(query.data?.data ?? []);
  const detail = (item: SaleItem): string =>
    [whereOrdered(item), describeLine(item)].filter(Boolean).join(' · ');
  return (
    <LineSection<SaleItem>
      api={saleItems}
      params={{ saleId }}
      lines={query.data?.data}
      columns={[{ ...name, detail }, ...Object.values(figures)]}
      pending={<Pending query={query} lines={2} />}
    />
  );
}
