import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { FREQUENCIES } from '@shared/domain/recurrence';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  recurrences: {
    name: 'Recorrência',
    path: 'finance/recurrences',
    fields: {
      kind: { label: 'Tipo', values: TRANSACTION_KINDS },
      amount: { label: 'Valor', kind: 'money' },
      account_id: 'Conta',
      category_id: 'Categoria',
      frequency: { label: 'Frequência', values: FREQUENCIES },
      starts_on: { label: 'Primeiro vencimento', kind: 'day' },
      ends_on: { label: 'Repetir até', kind: 'day' },
      made: HIDDEN,
    },
  },
};
