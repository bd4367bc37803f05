import { ANYONE, resource, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  ...resource('companies', ['admin'], { list: STAFF }),
  'GET companies/1': ANYONE,
  ...resource('contacts', ['admin', 'sales']),
  ...resource('account-managers', ['admin'], { list: STAFF }),
};
