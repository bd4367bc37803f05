import { HOURS_FORMATS, PAYROLL_EVENTS } from '@shared/domain/payroll';
import type { FieldWords, Subjects } from '../../platform/audit/vocabulary';

const EVENT_WORDS = Object.entries(PAYROLL_EVENTS).flatMap(([event, name]): [string, FieldWords][] => [
  [`payroll.${event}_code`, { label: `Código na folha: ${name}` }],
  [`payroll.${event}_listed`, { label: `Vai para a folha: ${name}`, kind: 'flag' }],
]);

export const subjects: Subjects = {
  settings: {
    name: 'Configuração',
    fields: {
      'payroll.hours_format': { label: 'Formato das horas na folha', values: HOURS_FORMATS },
      ...Object.fromEntries(EVENT_WORDS),
    },
  },
};
