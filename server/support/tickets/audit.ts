import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  tickets: {
    name: 'Ticket',
    path: 'tickets',
    fields: {
      description: { label: 'Descrição', kind: 'html' },
      priority_id: 'Prioridade',
      user_id: 'Solicitante',
      assignee_id: 'Executor principal',
    },
  },
  ticket_statuses: { name: 'Status de ticket' },
  ticket_priorities: { name: 'Prioridade de ticket' },
  ticket_status_logs: { name: 'Mudança de status de ticket' },
  ticket_files: {
    name: 'Anexo de ticket',
    fields: { interaction_id: HIDDEN, internal: { label: 'Interno', kind: 'flag' } },
  },
};
