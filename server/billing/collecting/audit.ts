import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  settings: {
    name: 'Configuração',
    fields: {
      'invoice_reminders.active': { label: 'Lembretes de faturas vencidas', kind: 'flag' },
      'invoice_reminders.steps': 'Dias de atraso dos lembretes',
    },
  },
};
