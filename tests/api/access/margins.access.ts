import { resource, type Expectation } from './expectation';

export const allowed: Expectation = {
  ...resource('billing/costs', ['admin']),
  'GET billing/missing-costs': ['admin'],
  'GET billing/margins': ['admin', 'finance'],
  'GET billing/margins/sources': ['admin', 'finance'],
  'GET billing/recurring': ['admin', 'finance'],
};
