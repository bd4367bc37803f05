import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  projects: {
    name: 'Projeto',
    path: 'projects',
    fields: {
      owner_id: 'Responsável',
      teams: { label: 'Times', table: 'teams' },
      budget_seconds: { label: 'Orçamento em horas', kind: 'duration' },
      budget_amount: { label: 'Orçamento em reais', secret: true },
      outside_term: 'Horas fora da vigência do contrato',
    },
  },
  project_statuses: {
    name: 'Estado de projeto',
    fields: {
      working: { label: 'Em trabalho', kind: 'flag' },
      refuses_hours: { label: 'Recusa horas', kind: 'flag' },
    },
  },
  project_status_logs: { name: 'Mudança de estado de projeto', fields: { comment: 'Motivo' } },
};
