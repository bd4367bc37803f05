import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

const ACCOUNTS = [
  {
    name: 'Conta movimento',
    type_id: 1,
    bank: 'Banco Exemplo',
    bank_agency: '0001',
    bank_account: '12345-6',
    opening_balance: 18_500_000,
  },
  {
    name: 'Reserva',
    type_id: 5,
    bank: 'Banco Exemplo',
    bank_agency: '0001',
    bank_account: '65432-1',
    opening_balance: 9_000_000,
  },
  { name: 'Caixinha', type_id: 3, opening_balance: 80_000 },
];

export async function fillAccounts(scope: Scope): Promise<void> {
  for (const account of ACCOUNTS)
    await insertRecord(backThen(scope, 125), 'accounts', { ...account, company_id: 1 });
}
