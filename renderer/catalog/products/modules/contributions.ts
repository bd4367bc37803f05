import { contribute } from '@renderer/routing/slots';

export const productModulesPanel = contribute('record.panels', {
  resource: 'products',
  order: 10,
  access: 'product.module.index',
  load: () => import('./product-panel'),
});
