import type { Expectation } from './expectation';

const BILLERS: Expectation[string] = ['admin', 'finance'];

/** A statement holds no price, so a manager may make one. */
export const allowed: Expectation = {
  'GET invoices/:id/pdf': BILLERS,
  'GET invoices/:id/emails': BILLERS,
  'POST invoices/:id/emails': BILLERS,
  'GET invoices/:id/nfse': BILLERS,
  'PUT invoices/:id/nfse': BILLERS,
  'POST invoices/:id/nfse': BILLERS,
  'DELETE invoices/:id/nfse': BILLERS,
  'GET billing/statements': [...BILLERS, 'manager'],
  'GET billing/statements/pdf': [...BILLERS, 'manager'],
  'POST billing/statements/emails': BILLERS,
  'GET billing/aging': BILLERS,
  'GET billing/reminders': BILLERS,
  'PUT billing/reminders': BILLERS,
  'GET billing/accountant': BILLERS,
};
