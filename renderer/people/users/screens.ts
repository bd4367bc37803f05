import { resourceScreens } from '@renderer/routing/screen';
import { IconUser } from '@tabler/icons-react';

export const userScreens = resourceScreens({
  path: '/users',
  resource: 'users',
  titles: { list: 'Usuários', create: 'Novo Usuário', show: 'Usuário', edit: 'Editar Usuário' },
  menu: { group: 'settings', section: 'people', order: 10, icon: IconUser },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
