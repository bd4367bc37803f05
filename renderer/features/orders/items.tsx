import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { Badge } from '@renderer/ui/badges';
import { confirmRemoval } from '@renderer/ui/confirm';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart } from '@renderer/ui/record/parts';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { NO_RESULTS } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { LINE_TYPES, type Line } from '@shared/api/core/commercial';
import { orderItems } from '@shared/api/order-parts';
import type { Order } from '@shared/api/orders';
import { useState, type ReactNode } from 'react';
import { LineModal } from '../sales/line-modal';
import { LINE_COLUMNS, LineTable } from '../sales/line-table';

const { name, quantity, cost, amount } = LINE_COLUMNS;

const COLUMNS: Column<Line>[] = [
  { ...name, detail: (item) => [`#${item.id}`, item.part_number].filter(Boolean).join(' · ') },
  { header: 'Tipo', width: 88, cell: (item) => <Badge>{LINE_TYPES[item.type]}</Badge> },
  quantity,
  cost,
  amount,
];

export function OrderItems({ order: { id: orderId, items } }: { order: Order }): ReactNode {
  const mayChange = useCan(orderItems.update);
  const [edited, setEdited] = useState<Line | null>(null);
  const removal = useAction(async ({ id }: Line) => {
    if (await confirmRemoval('Deseja remover este item?'))
      await call(orderItems.remove, { params: { orderId, id } });
  });
  const modal = (close: () => void, line?: Line): ReactNode => (
    <LineModal
      line={line}
      submit={(fields, { save }) => save(orderItems, fields, { id: line?.id, params: { orderId } })}
      onClose={close}
    />
  );
  return (
    <Section
      title="Itens"
      count={items.length}
      actions={<AddPart endpoint={orderItems.create} label="Novo Item" dialog={modal} />}
    >
      {items.length === 0 ? (
        <SectionNote>{NO_RESULTS}</SectionNote>
      ) : (
        <LineTable<Line>
          lines={items}
          columns={COLUMNS}
          {...(mayChange && { onEdit: setEdited, onRemove: removal.run })}
        />
      )}
      {edited && modal(() => setEdited(null), edited)}
    </Section>
  );
}
