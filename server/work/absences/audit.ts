import { ABSENCE_KINDS } from '@shared/domain/work-policy';
import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  absences: {
    name: 'Ausência',
    path: 'absences',
    fields: {
      kind: { label: 'Tipo', values: ABSENCE_KINDS },
      starts_on: { label: 'Início', kind: 'day' },
      ends_on: { label: 'Fim', kind: 'day' },
      seconds: { label: 'Horas por dia', kind: 'duration' },
    },
  },
};
