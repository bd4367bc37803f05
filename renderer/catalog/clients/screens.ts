import { resourceScreens } from '@renderer/routing/screen';
import { IconBuilding } from '@tabler/icons-react';

export const clientScreens = resourceScreens({
  path: '/clients',
  resource: 'clients',
  titles: { list: 'Clientes', create: 'Novo Cliente', show: 'Cliente', edit: 'Editar Cliente' },
  menu: { group: 'settings', section: 'work', order: 20, icon: IconBuilding },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
