import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Project } from '@shared/api/work/projects';

export const PROJECT_COLUMNS = {
  code: { header: 'Código', sort: 'code', width: 120, kind: 'figures', cell: (project) => project.code },
  name: { header: 'Nome', sort: 'name', kind: 'main', cell: (project) => project.name },
  client: { header: 'Cliente', sort: 'client', cell: (project) => project.client?.name },
  owner: { header: 'Responsável', sort: 'owner', width: '15%', cell: (project) => project.owner?.name },
  status: {
    header: 'Estado',
    sort: 'status',
    width: 156,
    cell: (project) => <StatusBadge status={project.status} />,
  },
  created: {
    header: 'Criado em',
    sort: 'created_at',
    width: 152,
    kind: 'figures',
    cell: (project) => formatMoment(project.created_at),
  },
} satisfies Record<string, Column<Project>>;
