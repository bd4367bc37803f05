import type { Subjects } from '../../platform/audit/vocabulary';
import { WEEKDAY_WORDS } from '../policies/audit';

export const subjects: Subjects = {
  employments: {
    name: 'Vínculo',
    fields: {
      payroll_code: 'Matrícula',
      hired_on: { label: 'Admissão', kind: 'day' },
      left_on: { label: 'Desligamento', kind: 'day' },
      has_bank: { label: 'Tem banco de horas', kind: 'flag' },
      bank_starts_on: { label: 'Início do banco', kind: 'day' },
    },
  },
  user_schedules: {
    name: 'Jornada própria',
    fields: {
      starts_on: { label: 'Início da vigência', kind: 'day' },
      daily_seconds: { label: 'Jornada diária', kind: 'duration' },
      ...WEEKDAY_WORDS,
    },
  },
};
