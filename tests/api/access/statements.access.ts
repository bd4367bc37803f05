import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'POST finance/statements/preview': ['admin', 'finance'],
  'POST finance/statements': ['admin', 'finance'],
};
