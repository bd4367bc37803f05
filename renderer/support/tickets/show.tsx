import { Group } from '@mantine/core';
import { Slot } from '@renderer/routing/slot';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { Badge, StatusBadge } from '@renderer/ui/badges';
import { download } from '@renderer/ui/files/download';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { NoticeAction } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import type { StoredFile } from '@shared/api/platform/files';
import { tickets, type Ticket } from '@shared/api/support/tickets';
import { asSeen } from '@shared/client/writing/types';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { DeadlineFacts } from '../sla/deadline';
import { ChoiceButton } from './choice-modal';
import { Conversation } from './conversation/conversation';
import { MergeButton } from './merge/button';
import { Merged } from './merge/merged';
import { RatingBadge } from './ratings/badge';
import { RateTicket } from './ratings/rate-ticket';
import { ticketScreens } from './screens';
import { SideLists } from './side-lists';

const REFRESH_MS = 30_000;

function TicketFacts({ ticket }: { ticket: Ticket }): ReactNode {
  const saveOriginal = useAction((shown: StoredFile) =>
    download(async () => (await call(tickets.show, { params: { id: ticket.id } })).original ?? shown),
  );
  const { original } = ticket;
  return (
    <>
      <Fact label="Prioridade">
        <Group gap={4}>
          <StatusBadge status={ticket.priority} />
          {useCan(tickets.update) && !ticket.merged_into_id && (
            <ChoiceButton
              icon={IconPencil}
              title="Alterar prioridade"
              submitLabel="Alterar"
              required="Prioridade é requerida"
              initial={ticket.priority_id}
              picker={(field) => <LookupPicker label="Prioridade" endpoint={tickets.priorities} {...field} />}
              onChoose={(priority_id, { save }) => save(tickets, { priority_id }, { record: asSeen(ticket) })}
            />
          )}
        </Group>
      </Fact>
      <DeadlineFacts ticket={ticket} />
      <Fact label="Solicitante">{ticket.user.name}</Fact>
      <Fact label="Cliente">
        <RecordLink screen={clientScreens.show} record={ticket.client} />
      </Fact>
      <Fact label="Produto">{ticket.product?.name}</Fact>
      {ticket.rating && (
        <Fact label="Avaliação">
          <RatingBadge score={ticket.rating.score} />
          <div>{ticket.rating.comment}</div>
        </Fact>
      )}
      {original && (
        <Fact label="Aberto por e-mail">
          <NoticeAction onClick={() => saveOriginal.run(original)}>Baixar o original</NoticeAction>
        </Fact>
      )}
    </>
  );
}

export default function TicketPage(): ReactNode {
  const record = useRecord(tickets, ticketScreens, {
    removeQuestion: 'Deseja remover este ticket?',
    refreshMs: REFRESH_MS,
  });
  const ticket = record.data;
  if (!ticket) return <PendingRecord record={record} />;
  const { merged_into_id } = ticket;
  return (
    <RecordPage
      record={record}
      locked={Boolean(merged_into_id)}
      title={ticket.title}
      subtitle={
        <>
          <Badge>#{ticket.id}</Badge>
          <StatusBadge status={ticket.status} />
          <span>Criado em {formatMoment(ticket.created_at)}</span>
          <span>Última alteração em {formatMoment(ticket.updated_at)}</span>
        </>
      }
      actions={
        !merged_into_id && (
          <>
            <Slot name="ticket.actions" ticket={ticket} />
            <MergeButton ticket={ticket} />
          </>
        )
      }
      facts={<TicketFacts ticket={ticket} />}
      side={<SideLists ticket={ticket} refreshMs={REFRESH_MS} />}
    >
      {merged_into_id ? (
        <Merged id={ticket.id} intoId={merged_into_id} />
      ) : (
        <>
          <RichText html={ticket.description} files={ticket.attachments} />
          <RateTicket ticket={ticket} />
          <Conversation ticket={ticket} refreshMs={REFRESH_MS} />
        </>
      )}
    </RecordPage>
  );
}
