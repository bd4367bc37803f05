import { contribute } from '@renderer/routing/slots';

export const reimbursedExpenses = contribute('record.panels', {
  resource: 'transactions',
  order: 10,
  access: 'list_expenses',
  capability: 'transactions',
  load: () => import('./payable-panel'),
});
