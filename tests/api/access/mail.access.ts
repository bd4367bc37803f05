import { ANYONE, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET mail/settings': ['admin'],
  'PUT mail/settings': ['admin'],
  'POST mail/test': ['admin'],
  'GET mail/queue': ['admin'],
  'POST mail/queue/:id/retry': ['admin'],
  'POST mail/queue/:id/discard': ['admin'],
  'GET auth/recovery': ANYONE,
  'POST auth/recovery': ANYONE,
  'POST auth/recovery/reset': ANYONE,
  'POST auth/recovery/owner': ANYONE,
};
