import { contribute } from '@renderer/routing/slots';

export const clientProjects = contribute('record.panels', {
  resource: 'clients',
  order: 20,
  access: 'projects.index',
  load: () => import('./client-panel'),
});
