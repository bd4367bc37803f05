import { resourceScreens } from '@renderer/routing/screen';
import { IconTruck } from '@tabler/icons-react';

export const providerScreens = resourceScreens({
  path: '/providers',
  resource: 'providers',
  titles: { list: 'Fornecedores', create: 'Novo Fornecedor', show: 'Fornecedor', edit: 'Editar Fornecedor' },
  menu: { group: 'settings', section: 'catalog', order: 40, icon: IconTruck },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
