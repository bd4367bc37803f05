import { resource, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  ...resource('sla-policies', ['admin', 'manager'], { list: STAFF }),
  'GET sla-report': ['admin', 'manager', 'consultant'],
  'GET ticket-queue': ['admin', 'manager', 'consultant'],
};
