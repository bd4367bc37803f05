import { resourceScreens } from '@renderer/routing/screen';
import { IconPackage } from '@tabler/icons-react';

export const productScreens = resourceScreens({
  path: '/products',
  resource: 'products',
  titles: { list: 'Produtos', create: 'Novo Produto', show: 'Produto', edit: 'Editar Produto' },
  menu: { group: 'settings', section: 'catalog', order: 10, icon: IconPackage },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
