import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Card, opening } from '@renderer/ui/charts/card';
import { Figure } from '@renderer/ui/charts/figure';
import { NOT_CLOSED, tickets } from '@shared/api/support/tickets';
import { formatCount } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import { ticketScreens } from './screens';

export default function BacklogCard(): ReactNode {
  const lists = useCan(tickets.list);
  const notClosed = { 'tickets.status_id': NOT_CLOSED, perPage: 1 };
  const query = useQuery(tickets.list, lists ? { query: notClosed } : null);
  if (!lists) return null;
  return (
    <Card
      title="Tickets não fechados"
      more={opening(ticketScreens.list, { status_id: NOT_CLOSED })}
      query={query}
    >
      {({ total }) => <Figure note="de todos os clientes">{formatCount(total ?? 0)}</Figure>}
    </Card>
  );
}
