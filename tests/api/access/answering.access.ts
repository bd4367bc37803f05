import type { RoleSlug } from '@shared/permissions';
import { ANYONE, resource, type Expectation } from './expectation';

const SUPPORT: RoleSlug[] = ['admin', 'manager', 'consultant'];

export const allowed: Expectation = {
  ...resource('saved-replies', SUPPORT),
  'GET tickets/:id/saved-replies/:replyId': SUPPORT,
  'GET tickets/:id/merge': SUPPORT,
  'POST tickets/:id/merge': SUPPORT,
  'GET ticket-requesters': SUPPORT,
  'POST ticket-requesters': SUPPORT,
  'GET ticket-rating': ANYONE,
  'POST ticket-rating': ANYONE,
  'PUT tickets/:id/rating': [...SUPPORT, 'client'],
  'GET own-quotas': [...SUPPORT, 'client'],
};
