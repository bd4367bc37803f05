import type { RoleSlug } from '@shared/permissions';
import { resource, SIGNED_IN, STAFF, type Expectation } from './expectation';

const MANAGERS: RoleSlug[] = ['admin', 'manager'];
const SUPPORT: RoleSlug[] = [...MANAGERS, 'consultant'];
const WITH_CLIENTS: RoleSlug[] = [...SUPPORT, 'client'];

export const allowed: Expectation = {
  ...resource('contracts', MANAGERS, { show: [...MANAGERS, 'finance'] }),
  'GET contracts/:id/cycles': [...MANAGERS, 'finance'],
  'GET contracts/:id/hours': [...MANAGERS, 'finance'],
  'GET contracts/:id/history': [...MANAGERS, 'finance'],
  'PUT contracts/:id/history': MANAGERS,
  'DELETE contracts/:id/history/:entryId': MANAGERS,
  'GET contract/types': STAFF,
  'GET tickets': WITH_CLIENTS,
  'POST tickets': WITH_CLIENTS,
  'GET tickets/:id': WITH_CLIENTS,
  'PUT tickets/:id': SUPPORT,
  'DELETE tickets/:id': MANAGERS,
  'GET tickets/status': SIGNED_IN,
  'GET ticket/priorities': SIGNED_IN,
  'GET tickets/:id/move-preview': SUPPORT,
  'GET tickets/:id/status-logs': WITH_CLIENTS,
  'POST tickets/:id/attachments': WITH_CLIENTS,
  'DELETE tickets/:id/attachments/:attachmentId': SUPPORT,
  'GET tickets/:id/interactions': WITH_CLIENTS,
  'POST tickets/:id/interactions': WITH_CLIENTS,
  'POST tickets/:id/interactions/:interactionId/make-internal': SUPPORT,
  'GET tickets/:id/interactions/:interactionId/original': SUPPORT,
  'GET tickets/:id/copies': SUPPORT,
  'POST tickets/:id/copies': SUPPORT,
  'DELETE tickets/:id/copies/:userId': SUPPORT,
  'GET ticket-notices/watchers': ['admin'],
  'PUT ticket-notices/watchers': ['admin'],
  'GET tickets/:id/timed': SUPPORT,
  'GET ticket-notices': SUPPORT,
  'POST ticket-notices/seen': SUPPORT,
  'GET ticket/:id/executors': SUPPORT,
  'POST ticket/:id/executors': SUPPORT,
  'DELETE ticket/:id/executors/:assignmentId': SUPPORT,
  'GET ticket/:id/teams': SUPPORT,
  'POST ticket/:id/teams': SUPPORT,
  'DELETE ticket/:id/teams/:assignmentId': SUPPORT,
};
