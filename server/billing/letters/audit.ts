import { LETTER_KINDS } from '@shared/api/billing/letters';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  billing_letters: {
    name: 'E-mail de faturamento',
    fields: {
      kind: { label: 'Tipo', values: LETTER_KINDS },
      invoice_id: 'Fatura',
      step: 'Dias de atraso',
      start_date: { label: 'Início', kind: 'day' },
      end_date: { label: 'Fim', kind: 'day' },
      recipient: 'Destinatário',
      mail_id: HIDDEN,
      fault: HIDDEN,
    },
  },
};
