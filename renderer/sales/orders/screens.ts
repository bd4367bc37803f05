import { resourceScreens } from '@renderer/routing/screen';
import { IconTruckDelivery } from '@tabler/icons-react';

export const orderScreens = resourceScreens({
  path: '/orders',
  resource: 'service.orders',
  titles: { list: 'Pedidos', create: 'Novo Pedido', show: 'Detalhes do Pedido', edit: 'Editar Pedido' },
  menu: { group: 'top', order: 50, icon: IconTruckDelivery },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
