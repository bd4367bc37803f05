import { CLOSING_STATES } from '@shared/api/work/month-closings';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  closing_events: {
    name: 'Fechamento de mês',
    fields: {
      reason: 'Motivo',
      figures: HIDDEN,
      author_id: 'Autor',
      month: { label: 'Mês', kind: 'month' },
      state: { label: 'Situação', values: CLOSING_STATES },
      seconds: { label: 'Horas do mês', kind: 'duration' },
    },
  },
};
