import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  saved_replies: {
    name: 'Resposta pronta',
    path: 'saved-replies',
    fields: { text: { label: 'Texto', kind: 'html' } },
  },
};
