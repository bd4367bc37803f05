import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Project } from '@shared/api/work/projects';
import { formatHours } from '../contracts/figures';
import { BudgetBar } from './budget';

export const PROJECT_COLUMNS = {
  code: { header: 'Código', sort: 'code', width: 112, kind: 'figures', cell: (project) => project.code },
  name: { header: 'Nome', sort: 'name', kind: 'main', wraps: true, cell: (project) => project.name },
  client: { header: 'Cliente', sort: 'client', wraps: true, cell: (project) => project.client?.name },
  owner: {
    header: 'Responsável',
    sort: 'owner',
    width: '13%',
    wraps: true,
    cell: (project) => project.owner?.name,
  },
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

export const USE_COLUMN: Column<Project> = {
  header: 'Horas',
  kind: 'number',
  width: 116,
  cell: (project) => (
    <>
      {project.use && formatHours(project.use.seconds)}
      <BudgetBar project={project} />
    </>
  ),
};
