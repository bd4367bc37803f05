import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  statement_imports: {
    name: 'Importação de extrato',
    fields: {
      account_id: 'Conta',
      file_name: 'Arquivo',
      first_day: { label: 'Primeiro dia', kind: 'day' },
      last_day: { label: 'Último dia', kind: 'day' },
      bank_balance: { label: 'Saldo no banco', kind: 'money' },
      balance_date: { label: 'Data do saldo', kind: 'day' },
    },
  },
};
