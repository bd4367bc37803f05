import { SCORE_NAMES } from '@shared/api/support/ticket-ratings';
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
      original_id: HIDDEN,
      due_at: HIDDEN,
      near_at: HIDDEN,
      answered: HIDDEN,
      merged_into_id: { label: 'Unido ao ticket', table: 'tickets' },
      rating: { label: 'Avaliação', values: SCORE_NAMES },
      rating_comment: 'Comentário da avaliação',
      rated_by: HIDDEN,
      import_key: HIDDEN,
    },
  },
  ticket_copies: { name: 'Pessoa em cópia de ticket' },
  settings: {
    name: 'Configuração',
    fields: { 'ticket_watchers.user_ids': { label: 'Avisados de tickets sem executor', table: 'users' } },
  },
  ticket_statuses: { name: 'Status de ticket' },
  ticket_priorities: {
    name: 'Prioridade de ticket',
    fields: { is_default: { label: 'Padrão', kind: 'flag' } },
  },
  ticket_status_logs: { name: 'Mudança de status de ticket' },
  ticket_files: {
    name: 'Anexo de ticket',
    fields: { interaction_id: HIDDEN, content_id: HIDDEN, internal: { label: 'Interno', kind: 'flag' } },
  },
};
