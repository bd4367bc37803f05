import { contribute } from '@renderer/routing/slots';

export const clientOpportunities = contribute('record.panels', {
  resource: 'clients',
  order: 45,
  access: 'opportunities.index',
  load: () => import('./client-panel'),
});
