import { contribute } from '@renderer/routing/slots';

export const clientContracts = contribute('record.panels', {
  resource: 'clients',
  order: 15,
  access: 'contracts.index',
  load: () => import('./client-panel'),
});

export const quotasCard = contribute('dashboard.cards', {
  order: 20,
  access: 'contracts.index',
  load: () => import('./quotas-card'),
});
