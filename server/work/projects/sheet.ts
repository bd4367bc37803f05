import type { Project } from '@shared/api/work/projects';
import type { SheetColumn } from '../../platform/sheet';

export const PROJECT_COLUMNS: SheetColumn<Project>[] = [
  { header: 'Código', width: 12, value: (project) => project.code },
  { header: 'Nome', width: 40, value: (project) => project.name },
  { header: 'Cliente', width: 32, value: (project) => project.client?.name },
  { header: 'Responsável', value: (project) => project.owner?.name },
  { header: 'Estado', width: 18, value: (project) => project.status.name },
  { header: 'Times', value: (project) => project.teams.map(({ name }) => name).join(', ') },
  { header: 'Criado em', kind: 'dateTime', value: (project) => project.created_at },
  { header: 'Horas lançadas', kind: 'duration', value: (project) => project.use?.seconds },
  { header: 'Orçamento em horas', kind: 'duration', value: (project) => project.budget_seconds },
  { header: 'Orçamento em reais', kind: 'money', value: (project) => project.budget_amount },
  { header: 'Orçamento usado (%)', kind: 'integer', value: (project) => project.use?.percent },
];
