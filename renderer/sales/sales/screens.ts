import { resourceScreens } from '@renderer/routing/screen';
import { IconShoppingBag } from '@tabler/icons-react';

export const saleScreens = resourceScreens({
  path: '/sales',
  resource: 'sale',
  titles: { list: 'Vendas', create: 'Nova Venda', show: 'Venda', edit: 'Editar Venda' },
  menu: { group: 'top', order: 25, icon: IconShoppingBag },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
