import { StatusBadge } from '@renderer/ui/badges';
import { PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { orders } from '@shared/api/orders';
import type { ReactNode } from 'react';
import { OrderFacts } from './facts';
import { orderScreens } from './screens';

export default function OrderShow(): ReactNode {
  const record = useRecord(orders, orderScreens, {
    removeQuestion: 'Deseja remover este pedido?',
    removedMessage: 'Pedido Removido',
  });
  const order = record.data;
  if (!order) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={`Pedido #${order.id} · ${order.name}`}
      subtitle={<StatusBadge status={order.status} />}
      facts={<OrderFacts order={order} />}
    >
      <Section title="Observações">
        {order.description ? (
          <SectionText>{order.description}</SectionText>
        ) : (
          <SectionNote>Nenhuma observação</SectionNote>
        )}
      </Section>
    </RecordPage>
  );
}
