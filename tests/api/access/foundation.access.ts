import { ANYONE, resource, SIGNED_IN, STAFF, type Expectation } from './expectation';

export const allowed: Expectation = {
  'GET capabilities': ANYONE,
  'GET health': ANYONE,
  'GET openapi.json': ANYONE,
  'POST setup': ANYONE,
  'GET setup/checklist': ['admin'],
  'POST auth/login': ANYONE,
  'POST auth/logout': SIGNED_IN,
  'GET me': SIGNED_IN,
  ...resource('files', STAFF),
  'GET clients/:id/merge': ['admin', 'manager', 'sales'],
  'POST clients/:id/merge': ['admin', 'manager', 'sales'],
  ...resource('clients', ['admin', 'manager', 'sales'], { list: STAFF }),
  ...resource('addresses', ['admin', 'manager', 'sales']),
};
