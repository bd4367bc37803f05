import { contribute } from '@renderer/routing/slots';

const button = {
  order: 10,
  access: 'transactions.update',
  capability: 'reconciliation',
  load: () => import('./import-button'),
} as const;

export const fromTransactions = contribute('list.actions', { ...button, resource: 'transactions' });

export const fromAccount = contribute('record.actions', { ...button, resource: 'finance/accounts' });
