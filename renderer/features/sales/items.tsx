import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import type { QueryState } from '@renderer/stores/queries';
import { confirmRemoval } from '@renderer/ui/confirm';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { NO_RESULTS, Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import type { Page } from '@shared/api/core/lists';
import { saleItems, type SaleItem } from '@shared/api/sales';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { LineModal } from './line-modal';
import { LINE_COLUMNS, LineTable } from './line-table';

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
  const items = query.data?.data;
  const mayChange = useCan(saleItems.update);
  const [open, setOpen] = useState<{ item?: SaleItem } | null>(null);
  const removal = useAction(async ({ id }: SaleItem) => {
    if (await confirmRemoval('Deseja remover este item?'))
      await call(saleItems.remove, { params: { saleId, id } });
  });
  return (
    <Section
      title="Itens"
      count={items?.length}
      actions={
        mayChange && (
          <Button variant="default" leftSection={<IconPlus size={15} />} onClick={() => setOpen({})}>
            Novo Item
          </Button>
        )
      }
    >
      {!items && <Pending query={query} lines={2} />}
      {items?.length === 0 && <SectionNote>{NO_RESULTS}</SectionNote>}
      {items && items.length > 0 && (
        <LineTable
          lines={items}
          columns={COLUMNS}
          {...(mayChange && { onEdit: (item: SaleItem) => setOpen({ item }), onRemove: removal.run })}
        />
      )}
      {open && (
        <LineModal
          line={open.item}
          submit={(fields, { save }) => save(saleItems, fields, { id: open.item?.id, params: { saleId } })}
          onClose={() => setOpen(null)}
        />
      )}
    </Section>
  );
}
