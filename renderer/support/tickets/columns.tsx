import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Reference } from '@shared/api/core/replies';
import type { Ticket } from '@shared/api/support/tickets';

const names = (list: Reference[]): string => list.map(({ name }) => name).join(', ');

export const TICKET_COLUMNS = {
  id: { header: '#', sort: 'id', width: 76, kind: 'figures', cell: ({ id }) => id },
  title: { header: 'Título', sort: 'title', kind: 'main', cell: ({ title }) => title },
  user: { header: 'Solicitante', sort: 'user', cell: ({ user }) => user.name },
  client: { header: 'Cliente', sort: 'client', cell: ({ client }) => client.name },
  teams: { header: 'Times', cell: ({ teams }) => names(teams) },
  executors: { header: 'Executores', cell: ({ executors }) => names(executors) },
  updated: {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 146,
    kind: 'figures',
    cell: ({ updated_at }) => formatMoment(updated_at),
  },
  status: {
    header: 'Status',
    sort: 'status',
    width: 128,
    cell: ({ status }) => <StatusBadge status={status} />,
  },
} satisfies Record<string, Column<Ticket>>;

/** For a phone, or a card. */
export const NARROW_COLUMNS: Column<Ticket>[] = [
  { ...TICKET_COLUMNS.title, detail: ({ id, updated_at }) => `#${id} · ${formatMoment(updated_at)}` },
  TICKET_COLUMNS.status,
];
