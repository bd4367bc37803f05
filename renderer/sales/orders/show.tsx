import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { StatusBadge } from '@renderer/ui/badges';
import { notify } from '@renderer/ui/notify';
import { PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { StatusDropdown } from '@renderer/ui/record/status-dropdown';
import { useRecord } from '@renderer/ui/record/use-record';
import { orderInteractions } from '@shared/api/sales/comments';
import { orderMail, type OrderEmailText } from '@shared/api/sales/order-mail';
import { orders, orderTypeName } from '@shared/api/sales/orders';
import { orderParticipants } from '@shared/api/sales/participants';
import { asSeen } from '@shared/client/writing/types';
import { IconMail } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { CommentFeed } from '../comments/feed';
import { Participants } from '../participants/section';
import { ItemDifference, Warning } from '../sales/differences';
import { OrderAttachments } from './attachments';
import { EmailDialog } from './email-dialog';
import { EMAIL_SENT, SentEmails } from '../mail/emails';
import { OrderFacts } from './facts';
import { OrderItems } from './items';
import { OrderPdfButton } from './pdf-button';
import { orderScreens } from './screens';

export default function OrderShow(): ReactNode {
  const record = useRecord(orders, orderScreens, {
    removeQuestion: 'Deseja remover este pedido?',
    removedMessage: 'Pedido Removido',
  });
  const [showsEmail, setShowsEmail] = useState(false);
  const [queued, setQueued] = useState<number[]>([]);
  const mayMove = useCan(orders.changeStatus);
  const order = record.data;
  if (!order) return <PendingRecord record={record} />;
  const { id } = order;
  const parent = { params: { orderId: id }, owner: { service_order_id: id } };

  function onSent(reply: OrderEmailText): void {
    setShowsEmail(false);
    setQueued(reply.queued ?? []);
    // A server with no queue to show has only its answer to go by.
    if (reply.queued) notify('info', 'E-mail na fila de envio');
    else notify('success', EMAIL_SENT);
  }

  return (
    <RecordPage
      record={record}
      title={order.name}
      subtitle={
        <>
          <StatusBadge status={order.status} />
          <span>
            Pedido #{id} · {orderTypeName(order)}
          </span>
        </>
      }
      actions={
        <>
          {mayMove && (
            <StatusDropdown
              statuses={orders.statuses}
              value={order.status_id}
              save={(status_id, { save }) =>
                save(
                  { show: orders.show, update: orders.changeStatus },
                  { status_id },
                  { record: asSeen(order) },
                )
              }
              savedMessage="Pedido Atualizado"
            />
          )}
          <OrderPdfButton id={id}>PDF</OrderPdfButton>
          <Button variant="default" leftSection={<IconMail size={15} />} onClick={() => setShowsEmail(true)}>
            E-mail
          </Button>
        </>
      }
      facts={<OrderFacts order={order} />}
    >
      {order.outlives_sale && (
        <Warning
          title="A venda deste pedido foi cancelada"
          text="Se a compra não for mais necessária, avise o fornecedor e cancele o pedido."
        />
      )}
      {order.items.map(
        ({ id: copyId, name, difference, sale_item_id }) =>
          difference &&
          sale_item_id &&
          order.sale_id && (
            <ItemDifference
              key={copyId}
              title={`"${name}" difere da venda`}
              difference={difference}
              sold={{ saleId: order.sale_id, id: sale_item_id }}
              ordered={{ orderId: id, id: copyId }}
            />
          ),
      )}
      <OrderItems order={order} />
      <SentEmails endpoint={orderMail.emails} id={id} queued={queued} />
      <Section title="Observações">
        {order.description ? (
          <SectionText>{order.description}</SectionText>
        ) : (
          <SectionNote>Nenhuma observação</SectionNote>
        )}
      </Section>
      <OrderAttachments orderId={id} />
      <Participants api={orderParticipants} {...parent} />
      <CommentFeed api={orderInteractions} {...parent} />
      {showsEmail && <EmailDialog id={id} onSent={onSent} onClose={() => setShowsEmail(false)} />}
    </RecordPage>
  );
}
