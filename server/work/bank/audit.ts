import { BANK_ENTRY_KINDS } from '@shared/api/work/hours-bank';
import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  bank_entries: {
    name: 'Lançamento no banco de horas',
    fields: {
      reason: 'Motivo',
      author_id: 'Autor',
      day: { label: 'Data', kind: 'day' },
      kind: { label: 'Tipo', values: BANK_ENTRY_KINDS },
      seconds: { label: 'Horas', kind: 'duration' },
    },
  },
};
