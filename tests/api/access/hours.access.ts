import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const MANAGERS: RoleSlug[] = ['admin', 'manager'];
const TIMEKEEPERS: RoleSlug[] = [...MANAGERS, 'consultant'];

export const allowed: Expectation = {
  ...resource('projects', MANAGERS, { list: STAFF }),
  'GET projects/status': STAFF,
  'PATCH projects/:id/status': MANAGERS,
  'GET projects/:id/move-preview': MANAGERS,
  'GET projects/:id/status-logs': MANAGERS,
  ...resource('activities/type', MANAGERS, { list: STAFF }),
  ...resource('activities', TIMEKEEPERS),
  'GET me/timer': TIMEKEEPERS,
  'POST activities/edits': TIMEKEEPERS,
  'POST activities/give-way': TIMEKEEPERS,
  'POST activities/:id/attachments': TIMEKEEPERS,
  'DELETE activities/:id/attachments/:fileId': TIMEKEEPERS,
};
