import { resource, SIGNED_IN, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET auth/roles': STAFF,
  'PUT me/edit': SIGNED_IN,
  'GET me/sessions': SIGNED_IN,
  'DELETE me/sessions': SIGNED_IN,
  'DELETE me/sessions/:key': SIGNED_IN,
  'GET me/two-factor': SIGNED_IN,
  'POST me/two-factor/enrolment': SIGNED_IN,
  'POST me/two-factor/confirmation': SIGNED_IN,
  'POST me/two-factor/recovery-codes': SIGNED_IN,
  'POST me/two-factor/removal': SIGNED_IN,
  'DELETE users/:id/two-factor': ['admin'],
  ...resource('users', ['admin'], { list: STAFF }),
  ...resource('teams', ['admin'], { list: STAFF }),
  ...resource('roles', ['admin']),
};
