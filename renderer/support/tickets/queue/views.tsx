import { SegmentedControl } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useLooseQuery } from '@renderer/stores/queries';
import type { List } from '@renderer/ui/list/use-list';
import type { Backlog } from '@shared/api/support/sla';
import { ticketQueue } from '@shared/api/support/ticket-queue';
import { NOT_CLOSED, type QueueView, type tickets } from '@shared/api/support/tickets';
import { formatCount } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import classes from './queue.module.css';

const VIEWS: Record<QueueView, string> = {
  mine: 'Meus',
  unassigned: 'Sem executor',
  waiting: 'A responder',
  due_soon: 'Vencem logo',
  late: 'Atrasados',
};

interface ViewsProps {
  list: List<typeof tickets.list>;
  refreshMs: number | undefined;
}

/** Each count is of what choosing that view would list, with the other filters as they are. */
export function Views({ list, refreshMs }: ViewsProps): ReactNode {
  const hasViews = useCan(ticketQueue);
  const others = Object.entries(list.filteredQuery).filter(([name]) => !/(sort|view|status_id)$/.test(name));
  const counts = useLooseQuery<Backlog>(
    ticketQueue,
    hasViews ? { query: Object.fromEntries(others) } : null,
    {
      keepPrevious: true,
      refreshMs,
    },
  ).data;
  const [view, status] = [list.filter<QueueView>('view').value, list.filter('status_id').value];
  const item = (value: keyof Backlog, label: string): { value: string; label: ReactNode } => ({
    value,
    label: (
      <>
        {label} {counts && <span className={classes.count}>{formatCount(counts[value])}</span>}
      </>
    ),
  });
  // The late ones head "Vencem logo", and have a view of their own only for the links that lead to it.
  const offered = (Object.keys(VIEWS) as QueueView[]).filter(
    (each) => hasViews && (each !== 'late' || each === view),
  );
  return (
    <SegmentedControl
      size="xs"
      className={classes.views}
      aria-label="Tickets mostrados"
      data={[
        item('open', 'Não Fechados'),
        ...offered.map((each) => item(each, VIEWS[each])),
        { value: 'all', label: 'Todos' },
      ]}
      value={view ?? (status === NOT_CLOSED ? 'open' : String(status ?? 'all'))}
      onChange={(choice) =>
        list.setFilters({
          view: choice in VIEWS ? choice : null,
          status_id: choice === 'all' ? null : NOT_CLOSED,
        })
      }
    />
  );
}
