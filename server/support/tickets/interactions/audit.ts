import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  ticket_interactions: {
    name: 'Interação de ticket',
    fields: { text: { label: 'Texto', kind: 'html' }, internal: { label: 'Nota interna', kind: 'flag' } },
  },
};
