import { STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET auth/roles': STAFF,
  'GET users': STAFF,
  'GET users/:id': ['admin'],
  'GET teams': STAFF,
  'GET teams/:id': ['admin'],
};
