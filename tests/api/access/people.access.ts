import { resource, SIGNED_IN, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET auth/roles': STAFF,
  'PUT me/edit': SIGNED_IN,
  ...resource('users', ['admin'], { list: STAFF }),
  ...resource('teams', ['admin'], { list: STAFF }),
  ...resource('roles', ['admin']),
};
