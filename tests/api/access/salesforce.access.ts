import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'GET integration/salesforce/settings': ['admin'],
  'PUT integration/salesforce/settings': ['admin'],
  'POST integration/salesforce/test': ['admin'],
  'GET integration/salesforce/progress': ['admin', 'manager', 'sales'],
  'POST integration/salesforce/sync/clients': ['admin', 'manager', 'sales'],
  'POST integration/salesforce/sync/opportunities': ['admin', 'sales'],
  'POST integration/salesforce/sync/sales': ['admin', 'sales'],
};
