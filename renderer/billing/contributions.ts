import { contribute } from '@renderer/routing/slots';

const capability = 'billing';
const pricing = { access: 'prices.show', capability } as const;
const reading = { access: 'billing.show', capability } as const;

export const contractPrices = contribute('contract.terms', {
  ...pricing,
  order: 10,
  load: () => import('./prices/contract-panel'),
});

export const projectRates = contribute('record.panels', {
  ...pricing,
  resource: 'projects',
  order: 5,
  load: () => import('./rates/project-panel'),
});

export const clientInvoices = contribute('record.panels', {
  ...reading,
  resource: 'clients',
  order: 17,
  load: () => import('./invoices/client-panel'),
});

export const receivableInvoice = contribute('record.actions', {
  ...reading,
  resource: 'transactions',
  order: 10,
  load: () => import('./invoices/receivable-link'),
});

export const expensePassOn = contribute('record.panels', {
  ...reading,
  resource: 'expenses',
  order: 10,
  load: () => import('./drafts/expense-panel'),
});
