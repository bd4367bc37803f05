import { contribute } from '@renderer/routing/slots';

export const waitingCount = contribute('frame.widgets', {
  order: 10,
  access: 'settings.update',
  capability: 'mail',
  load: () => import('./waiting-count'),
});
