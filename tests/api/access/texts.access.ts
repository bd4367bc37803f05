import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'GET email-texts': ['admin'],
  'GET email-texts/:id': ['admin'],
  'PUT email-texts/:id': ['admin'],
  'POST email-texts/:id/preview': ['admin'],
  'GET pdf-templates': ['admin'],
  'GET pdf-templates/:id': ['admin'],
  'PUT pdf-templates/:id': ['admin'],
  'POST pdf-templates/:id/preview': ['admin'],
};
