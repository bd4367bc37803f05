import { contribute } from '@renderer/routing/slots';

export const recoveryLink = contribute('login.links', {
  access: 'public',
  order: 1,
  load: () => import('./login-link'),
});
