import { contribute } from '@renderer/routing/slots';

export const clientContacts = contribute('record.panels', {
  resource: 'clients',
  order: 10,
  access: 'contacts.index',
  load: () => import('./client-panel'),
});
