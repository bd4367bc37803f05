import { contribute } from '@renderer/routing/slots';

export const recordHistory = contribute('record.actions', {
  order: 10,
  access: 'audit.index',
  capability: 'audit',
  load: () => import('./record-history'),
});
