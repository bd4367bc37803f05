import { contribute } from '@renderer/routing/slots';

export const ownTwoFactor = contribute('profile.panels', {
  order: 1,
  access: 'signed-in',
  openToClients: true,
  capability: 'two-factor',
  load: () => import('./panel'),
});

export const resetTwoFactor = contribute('record.actions', {
  resource: 'users',
  order: 5,
  access: 'users.update',
  capability: 'two-factor',
  load: () => import('./reset-button'),
});
