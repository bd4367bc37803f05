import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const SPENDERS: RoleSlug[] = ['admin', 'manager', 'consultant', 'finance'];

export const allowed: Expectation = {
  ...resource('expenses', SPENDERS),
  'POST expenses/report': SPENDERS,
  'POST expenses/:id/attachments': SPENDERS,
  'DELETE expenses/:id/attachments/:fileId': SPENDERS,
  'GET expense-centers': STAFF,
  ...resource('expense/types', ['admin', 'finance'], { list: STAFF }),
};
