import type { RecordSlotProps } from '@renderer/routing/slots';
import { CreateButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { TICKET_COLUMNS } from './columns';
import { ticketScreens } from './screens';

const { id, title, updated, status } = TICKET_COLUMNS;

export default function ClientTickets({ id: clientId }: RecordSlotProps): ReactNode {
  const query = { 'tickets.client_id': clientId, sort: 'updated_at:desc' };
  return (
    <SubList
      title="Tickets"
      endpoint={tickets.list}
      input={{ query }}
      columns={[id, title, updated, status]}
      show={ticketScreens.show}
      empty="Nenhum ticket"
      actions={
        <CreateButton screen={ticketScreens.create} prefill={{ client_id: clientId }} variant="default">
          Novo Ticket
        </CreateButton>
      }
    />
  );
}
