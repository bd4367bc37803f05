import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'GET mailbox/settings': ['admin'],
  'PUT mailbox/settings': ['admin'],
  'POST mailbox/test': ['admin'],
  'GET mailbox/health': ['admin'],
  'GET mailbox/messages': ['admin'],
  'GET mailbox/messages/:id/original': ['admin'],
  'GET mailbox/messages/:id/proposal': ['admin'],
  'POST mailbox/messages/:id/review-again': ['admin'],
  'POST mailbox/messages/:id/accept': ['admin'],
  'POST mailbox/messages/:id/discard': ['admin'],
};
