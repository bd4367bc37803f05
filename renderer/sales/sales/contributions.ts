import { contribute } from '@renderer/routing/slots';

// The specification's list of sales has no filter by client.
export const clientSales = contribute('record.panels', {
  resource: 'clients',
  order: 55,
  access: 'sale.index',
  capability: 'conversions',
  load: () => import('./client-panel'),
});

export const sellOpportunity = contribute('record.actions', {
  resource: 'opportunities',
  order: 1,
  access: 'sale.store',
  capability: 'conversions',
  load: () => import('./opportunity-action'),
});
