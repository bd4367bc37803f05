import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  account_types: { name: 'Tipo de conta', path: 'finance/account/types' },
  accounts: {
    name: 'Conta financeira',
    path: 'finance/accounts',
    fields: {
      company_id: 'Empresa',
      bank: 'Banco',
      bank_agency: 'Agência',
      bank_account: 'Conta',
      opening_balance: { label: 'Saldo inicial', kind: 'money' },
    },
  },
};
