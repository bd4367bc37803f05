import { ANYONE, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET companies': STAFF,
  'GET companies/1': ANYONE,
  'GET companies/:id': ['admin'],
};
