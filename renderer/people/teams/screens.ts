import { resourceScreens } from '@renderer/routing/screen';
import { IconUsersGroup } from '@tabler/icons-react';

export const teamScreens = resourceScreens({
  path: '/teams',
  resource: 'teams',
  titles: { list: 'Times', create: 'Novo Time', show: 'Time', edit: 'Editar Time' },
  menu: { group: 'settings', section: 'people', order: 20, icon: IconUsersGroup },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
