import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const SELLERS: RoleSlug[] = ['admin', 'sales'];

export const allowed: Expectation = {
  ...resource('product/modules', SELLERS, { list: STAFF }),
  'GET licenses': SELLERS,
  'POST licenses': SELLERS,
  'GET licenses/:id': SELLERS,
  'DELETE licenses/:id': SELLERS,
  'GET licenses/:id/data': SELLERS,
  'GET licenses/public-key': SELLERS,
};
