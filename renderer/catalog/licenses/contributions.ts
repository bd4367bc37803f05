import { contribute } from '@renderer/routing/slots';

export const clientLicenses = contribute('record.panels', {
  resource: 'clients',
  order: 60,
  access: 'licenses.index',
  load: () => import('./client-panel'),
});
