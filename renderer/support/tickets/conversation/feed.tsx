import { Button } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { Ago } from '@renderer/ui/ago';
import { Badge } from '@renderer/ui/badges';
import { download } from '@renderer/ui/files/download';
import { RichText } from '@renderer/ui/rich-text/rich-text';
import { Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { ticketInteractions, type TicketInteraction } from '@shared/api/support/ticket-interactions';
import { tickets, type TicketFile } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { IconClock, IconLock, IconPaperclip } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useIsStaff } from '../viewer';
import classes from './conversation.module.css';

function Message({ interaction }: { interaction: TicketInteraction }): ReactNode {
  const { ticket_id, user, text, internal, from_client, time_total, attachments, created_at } = interaction;
  const isStaff = useIsStaff();
  const save = useAction((file: TicketFile) =>
    download(async () => {
      const fresh = (await call(tickets.show, { params: { id: ticket_id } })).attachments;
      return { name: file.name, url: (fresh.find(({ id }) => id === file.id) ?? file).url };
    }),
  );
  return (
    <article
      className={classes.message}
      data-internal={internal || undefined}
      data-client={from_client || undefined}
    >
      <div className={classes.byline}>
        <strong>{user?.name ?? 'Anônimo'}</strong>
        {isStaff && from_client && <Badge>Cliente</Badge>}
        {!!internal && (
          <span className={classes.lock}>
            <IconLock size={14} /> Nota interna
          </span>
        )}
        {!!time_total && (
          <span className="figures">
            <IconClock size={14} /> {formatDuration(time_total)}
          </span>
        )}
        <Ago moment={created_at} />
      </div>
      <RichText html={text} />
      {attachments?.map((file) => (
        <Button
          key={file.id}
          variant="default"
          mt={8}
          mr={6}
          maw="100%"
          leftSection={<IconPaperclip size={14} />}
          onClick={() => save.run(file)}
        >
          {file.name}
        </Button>
      ))}
    </article>
  );
}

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
