import type { Expectation } from './expectation';

/** The PDF then refuses whoever lacks `activities.all`, as ticket-report.test.ts shows. */
export const allowed: Expectation = {
  'GET tickets-report': ['admin', 'manager', 'consultant'],
  'GET report/tickets/pdf': ['admin', 'manager', 'consultant'],
};
