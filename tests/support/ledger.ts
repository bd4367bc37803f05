import { accounts } from '@shared/api/finance/accounts';
import { transactions } from '@shared/api/finance/transactions';
import type { ApiClient } from './api-client';

export const createAccount = (api: ApiClient, fields = {}) =>
  api.call(accounts.create, { body: { name: 'Conta movimento', type_id: 1, company_id: 1, ...fields } });

export const createTransaction = (api: ApiClient, account_id: number, fields = {}) =>
  api.call(transactions.create, {
    body: {
      kind: 'receivable',
      description: 'Mensalidade',
      amount: 10_000,
      due_date: '2026-03-20',
      account_id,
      ...fields,
    },
  });

export const balanceOf = async (api: ApiClient, params: { id: number }) =>
  (await api.call(accounts.show, { params })).balance;
