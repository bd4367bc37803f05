import { contribute } from '@renderer/routing/slots';

export const clientUsers = contribute('record.panels', {
  resource: 'clients',
  order: 40,
  access: 'users.index',
  load: () => import('./panel'),
});

export const roleUsers = contribute('record.panels', {
  resource: 'roles',
  order: 10,
  access: 'users.index',
  load: () => import('./panel'),
});
