import { Slot } from '@renderer/routing/slot';
import { StatusBadge } from '@renderer/ui/badges';
import { PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { tickets } from '@shared/api/tickets';
import type { ReactNode } from 'react';
import { ticketScreens } from './screens';

export default function TicketPage(): ReactNode {
  const record = useRecord(tickets, ticketScreens, { removeQuestion: 'Deseja remover este ticket?' });
  const ticket = record.data;
  if (!ticket) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={ticket.title}
      subtitle={<StatusBadge status={ticket.status} />}
      facts={null}
      actions={<Slot name="ticket.actions" ticket={ticket} />}
    >
      <RichText html={ticket.description} />
      <Slot name="ticket.panels" ticket={ticket} />
    </RecordPage>
  );
}
