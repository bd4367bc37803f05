import { contribute } from '@renderer/routing/slots';

export const userEmployment = contribute('record.panels', {
  resource: 'users',
  order: 10,
  access: 'activities.closing',
  capability: 'work-calendar',
  load: () => import('./user-panel'),
});
