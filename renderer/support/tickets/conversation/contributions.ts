import { contribute } from '@renderer/routing/slots';

export const replyPreferences = contribute('preferences.sections', {
  order: 10,
  access: ['tickets.update', 'tickets.store'],
  load: () => import('./preferences'),
});
