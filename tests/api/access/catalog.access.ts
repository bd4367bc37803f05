import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const SELLERS: RoleSlug[] = ['admin', 'sales'];

export const allowed: Expectation = {
  ...resource('providers', SELLERS, { list: STAFF }),
  ...resource('provider/types', SELLERS, { list: STAFF }),
  'GET provider-types': STAFF,
  ...resource('products', SELLERS, { list: STAFF }),
  ...resource('payment-methods', ['admin', 'finance'], { list: STAFF }),
  'GET lookups': ['admin'],
  'POST lookups/:list': ['admin'],
  'PUT lookups/:list/:id': ['admin'],
  'PUT lookups/:list/order': ['admin'],
  'DELETE lookups/:list/:id': ['admin'],
};
