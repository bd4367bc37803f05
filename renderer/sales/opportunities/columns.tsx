import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Opportunity } from '@shared/api/sales/opportunities';

export const OPPORTUNITY_COLUMNS = {
  code: { header: 'Código', sort: 'code', width: 104, kind: 'figures', cell: ({ code }) => code },
  title: { header: 'Título', sort: 'title', kind: 'main', cell: ({ title }) => title },
  client: { header: 'Cliente', sort: 'client', width: '20%', cell: ({ client }) => client?.name },
  manager: { header: 'Gerente', sort: 'manager', width: '15%', cell: ({ manager }) => manager?.user.name },
  status: {
    header: 'Status',
    sort: 'status',
    width: 150,
    cell: ({ status }) => <StatusBadge status={status} />,
  },
  created: {
    header: 'Criado em',
    sort: 'created_at',
    width: 164,
    kind: 'figures',
    cell: ({ created_at }) => formatMoment(created_at),
  },
} satisfies Record<string, Column<Opportunity>>;
