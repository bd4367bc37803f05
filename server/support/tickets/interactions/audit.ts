import { HIDDEN, type Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  ticket_interactions: {
    name: 'Interação de ticket',
    fields: {
      text: { label: 'Texto', kind: 'html' },
      internal: { label: 'Nota interna', kind: 'flag' },
      quoted: { label: 'Histórico citado', kind: 'html' },
      original_id: HIDDEN,
      merged_from: 'Número do ticket unido',
    },
  },
};
