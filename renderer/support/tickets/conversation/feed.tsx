import { Button } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { useQuery } from '@renderer/stores/queries';
import { Pending } from '@renderer/ui/states';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import classes from './conversation.module.css';
import { Message } from './message';

function Older(props: FeedProps): ReactNode {
  const [wanted, setWanted] = useState(false);
  const { ref, entry } = useIntersection();
  if (entry?.isIntersecting && !wanted) setWanted(true);
  if (wanted) return <Feed {...props} />;
  return (
    <Button ref={ref} variant="default" onClick={() => setWanted(true)}>
      Interações anteriores
    </Button>
  );
}

interface FeedProps {
  ticketId: number;
  refreshMs?: number;
  /** The page above this one. */
  above?: { page: number; total: number; ids: number[] };
}

/** One page of interactions, newest first, followed by the next once its end is in sight. */
export function Feed({ ticketId, refreshMs, above }: FeedProps): ReactNode {
  const page = (above?.page ?? 0) + 1;
  const query = useQuery(
    ticketInteractions.list,
    { params: { id: ticketId }, query: { sort: 'desc', page } },
    { refreshMs },
  );
  // A new interaction pushes rows from each page to the next.
  const catchUp = useEffectEvent(() => {
    if (above && query.data && query.data.total !== above.total) query.reload();
  });
  useEffect(() => catchUp(), [above?.total]);

  if (!query.data) return <Pending query={query} lines={2} />;
  const { data: rows, total, lastPage } = query.data;
  if (total === 0) return <p className={classes.line}>Nenhuma interação ainda.</p>;
  const fresh = rows.filter(({ id }) => !above?.ids.includes(id));
  const ids = [...(above?.ids ?? []), ...fresh.map(({ id }) => id)];
  return (
    <>
      {fresh.map((interaction) => (
        <Message key={interaction.id} interaction={interaction} />
      ))}
      {page < lastPage && <Older ticketId={ticketId} above={{ page, total, ids }} />}
    </>
  );
}
