import { contribute } from '@renderer/routing/slots';

export const providerProducts = contribute('record.panels', {
  resource: 'providers',
  order: 10,
  access: 'products.index',
  load: () => import('./provider-panel'),
});
