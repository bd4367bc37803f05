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
  bank_settlements: {
    name: 'Acerto de BH fora do saldo',
    fields: { reason: 'Motivo', month: { label: 'Mês', kind: 'month' }, entry_id: 'Lançamento' },
  },
};
