import { useCan } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { DataTable } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { SectionNote } from '@renderer/ui/record/section';
import { NOT_CLOSED, tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { NARROW_COLUMNS } from './columns';
import { ticketScreens } from './screens';

const TITLE = 'Meus tickets';
const SHOWN = 5;

export default function MyTickets(): ReactNode {
  const me = useAppState((state) => state.user?.id);
  const mine = { 'tickets.assignee_id': me, 'tickets.status_id': NOT_CLOSED };
  const query = useQuery(tickets.list, {
    query: { ...mine, sort: 'updated_at:desc', perPage: SHOWN },
  });
  // Those who oversee the work get the card only when a ticket is theirs.
  if (useCan('activities.all') && !query.error && !query.data?.data.length) return null;
  const screen = ticketScreens.list;
  const to = listLink(screen, { assignee_id: me, status_id: NOT_CLOSED }, null);
  return (
    <Card title={TITLE} size="half" query={query} more={{ screen, to, label: 'Ver os tickets' }}>
      {({ data }) =>
        data.length === 0 ? (
          <SectionNote>Nenhum ticket aberto com você.</SectionNote>
        ) : (
          <DataTable label={TITLE} columns={NARROW_COLUMNS} rows={data} show={ticketScreens.show} />
        )
      }
    </Card>
  );
}
