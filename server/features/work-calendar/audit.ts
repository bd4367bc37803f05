import { BANK_ENTRY_KINDS } from '@shared/api/hours-bank';
import { CLOSING_STATES } from '@shared/api/month-closings';
import { ABSENCE_KINDS } from '@shared/domain/work-policy';
import type { FieldWords, Subjects } from '../audit/vocabulary';

const day = (label: string): FieldWords => ({ label, kind: 'day' });
const duration = (label: string): FieldWords => ({ label, kind: 'duration' });
const flag = (label: string): FieldWords => ({ label, kind: 'flag' });

const schedule = { starts_on: day('Início da vigência'), daily_seconds: duration('Jornada diária') };
const decision = { reason: 'Motivo', author_id: 'Autor' };

export const subjects: Subjects = {
  work_policies: {
    name: 'Jornada',
    path: 'work-policies',
    fields: {
      ...schedule,
      commercial_start: duration('Início do horário comercial'),
      commercial_end: duration('Fim do horário comercial'),
      tolerance: duration('Tolerância'),
      bank_cap: duration('Limite diário de BH'),
      bank_months: 'Prazo do banco, em meses',
      debits_short_days: flag('Desconta horas faltantes'),
      carnival: flag('Folga no Carnaval'),
      corpus_christi: flag('Folga em Corpus Christi'),
    },
  },
  user_schedules: { name: 'Jornada própria', fields: schedule },
  holidays: { name: 'Feriado', path: 'holidays', fields: { day: day('Data'), yearly: flag('Todo ano') } },
  employments: {
    name: 'Vínculo',
    fields: {
      hired_on: day('Admissão'),
      left_on: day('Desligamento'),
      has_bank: flag('Tem banco de horas'),
      bank_starts_on: day('Início do banco'),
    },
  },
  absences: {
    name: 'Ausência',
    path: 'absences',
    fields: {
      kind: { label: 'Tipo', values: ABSENCE_KINDS },
      starts_on: day('Início'),
      ends_on: day('Fim'),
      seconds: duration('Horas por dia'),
    },
  },
  bank_entries: {
    name: 'Lançamento no banco de horas',
    fields: {
      ...decision,
      day: day('Data'),
      kind: { label: 'Tipo', values: BANK_ENTRY_KINDS },
      seconds: duration('Horas'),
    },
  },
  closing_events: {
    name: 'Fechamento de mês',
    fields: {
      ...decision,
      month: 'Mês',
      state: { label: 'Situação', values: CLOSING_STATES },
      seconds: duration('Horas do mês'),
    },
  },
};
