import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  holidays: {
    name: 'Feriado',
    path: 'holidays',
    fields: { day: { label: 'Data', kind: 'day' }, yearly: { label: 'Todo ano', kind: 'flag' } },
  },
};
