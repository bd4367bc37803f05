import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'POST finance/statements/preview': ['admin', 'finance'],
  'POST finance/statements': ['admin', 'finance'],
  'DELETE finance/statements/:id': ['admin', 'finance'],
  'POST finance/statements/withdrawals': ['admin', 'finance'],
  'GET finance/accounts/:id/imports': ['admin', 'finance'],
  'GET finance/accounts/:id/statement': ['admin', 'finance'],
};
