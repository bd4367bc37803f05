import { useMediaQuery } from '@mantine/hooks';
import { useOffers } from '@renderer/stores/access';
import { Dot } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { selectColumn } from '@renderer/ui/list/selection';
import { SLA } from '@shared/api/support/sla';
import type { Ticket } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { DeadlineCell } from '../../sla/deadline';
import { NARROW_COLUMNS, TICKET_COLUMNS } from '../columns';
import { useIsStaff } from '../viewer';
import { ChoiceCell } from './choice';
import classes from './queue.module.css';
import type { QueueField } from './use-changes';
import type { Queue } from './use-queue';

type Columns = Column<Ticket>[];

const { id, title, user, client, teams, executors, updated, status } = TICKET_COLUMNS;
const CLIENT_COLUMNS: Columns = [id, { ...title, width: '45%' }, user, updated, status];

const DUE: Column<Ticket> = {
  header: 'Prazo',
  sort: 'due',
  width: 112,
  cell: (row) => <DeadlineCell ticket={row} />,
};

const priorityOf = ({ priority }: Ticket): ReactNode => (
  <span className={classes.priority}>
    <Dot color={priority.color} />
    {priority.name}
  </span>
);

const executorsOf = (row: Ticket): ReactNode =>
  executors.cell(row) || <span className={classes.nobody}>Nenhum</span>;

const twoLines = (
  column: Omit<Column<Ticket>, 'cell'> & { cell: (row: Ticket) => string },
): Column<Ticket> => ({
  ...column,
  wraps: true,
  cell(row) {
    const text = column.cell(row);
    return (
      text && (
        <span className={classes.twoLines} title={text}>
          {text}
        </span>
      )
    );
  },
});

/** The columns just fit the default window. In a smaller one, number, requester and teams become second lines. */
export function useQueueColumns(queue: Queue): Columns {
  const atOnce = { getInitialValueInEffect: false };
  const isPhone = useMediaQuery('(max-width: 760px)', false, atOnce);
  const fits = useMediaQuery('(min-width: 1270px)', false, atOnce);
  const isRoomy = useMediaQuery('(min-width: 1600px)', false, atOnce);
  const [isStaff, hasSla] = [useIsStaff(), useOffers(SLA)];
  if (!isStaff) return isPhone ? NARROW_COLUMNS : CLIENT_COLUMNS;

  const inPlace = (field: QueueField, shown: Column<Ticket>['cell']) => (row: Ticket) => (
    <ChoiceCell queue={queue} field={field} ticket={row}>
      {shown(row)}
    </ChoiceCell>
  );
  const due = hasSla ? [DUE] : [];
  const priority = {
    header: 'Prioridade',
    sort: hasSla ? 'priority' : undefined,
    width: 90,
    cell: inPlace('priority_id', priorityOf),
  };
  if (isPhone) {
    const detail = (row: Ticket): string => `#${row.id} · ${row.priority.name} · ${row.status.name}`;
    return [{ ...title, detail }, ...due];
  }
  const doers = { ...executors, cell: inPlace('assignee_id', executorsOf) };
  const share = (pixels: number): number => (isRoomy ? pixels * 1.6 : pixels);
  const people: Columns = fits
    ? [
        { ...twoLines(user), width: share(84) },
        { ...twoLines(client), width: share(96) },
        { ...twoLines(teams), width: share(72) },
        { ...doers, width: share(88), wraps: true },
      ]
    : [
        { ...client, width: 156, detail: user.cell },
        { ...doers, width: 116, detail: teams.cell },
      ];
  const named: Columns = fits
    ? [
        { ...id, width: 58 },
        { ...title, wraps: true },
      ]
    : [{ ...title, wraps: true, detail: (row) => `#${row.id}` }];
  return [
    ...(queue.mayChange ? [selectColumn(queue.rows, queue.selection, (row) => `#${row.id}`)] : []),
    ...named,
    priority,
    ...due,
    ...people,
    { ...updated, width: 120, wraps: true },
    { ...status, width: 120, cell: inPlace('status_id', status.cell) },
  ];
}
