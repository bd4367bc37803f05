import { resourceScreens } from '@renderer/routing/screen';
import { IconShieldLock } from '@tabler/icons-react';

export const roleScreens = resourceScreens({
  path: '/roles',
  resource: 'roles',
  capability: 'roles',
  titles: { list: 'Perfis', create: 'Novo Perfil', show: 'Perfil', edit: 'Editar Perfil' },
  menu: { group: 'settings', section: 'people', order: 15, icon: IconShieldLock },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
