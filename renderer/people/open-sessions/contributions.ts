import { contribute } from '@renderer/routing/slots';

export const ownSessions = contribute('profile.panels', {
  order: 2,
  access: 'signed-in',
  openToClients: true,
  capability: 'open-sessions',
  load: () => import('./panel'),
});
