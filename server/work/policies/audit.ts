import { WEEKDAY_NAMES } from '@shared/domain/calendar';
import { WEEKDAY_FIELDS } from '@shared/domain/work-policy';
import type { Subjects } from '../../platform/audit/vocabulary';

export const WEEKDAY_WORDS = Object.fromEntries(
  WEEKDAY_FIELDS.map((field, index) => [
    field,
    { label: `Jornada de ${WEEKDAY_NAMES[index]?.toLowerCase()}`, kind: 'duration' as const },
  ]),
);

export const subjects: Subjects = {
  work_policies: {
    name: 'Jornada',
    path: 'work-policies',
    fields: {
      starts_on: { label: 'Início da vigência', kind: 'day' },
      daily_seconds: { label: 'Jornada diária', kind: 'duration' },
      ...WEEKDAY_WORDS,
      commercial_start: { label: 'Início do horário comercial', kind: 'duration' },
      commercial_end: { label: 'Fim do horário comercial', kind: 'duration' },
      tolerance: { label: 'Tolerância', kind: 'duration' },
      bank_cap: { label: 'Limite diário de BH', kind: 'duration' },
      bank_months: 'Prazo do banco, em meses',
      debits_short_days: { label: 'Desconta horas faltantes', kind: 'flag' },
      carnival: { label: 'Folga no Carnaval', kind: 'flag' },
      corpus_christi: { label: 'Folga em Corpus Christi', kind: 'flag' },
    },
  },
};
