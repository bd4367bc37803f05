import { resourceScreens } from '@renderer/routing/screen';
import { IconBulb } from '@tabler/icons-react';

export const leadScreens = resourceScreens({
  path: '/leads',
  resource: 'leads',
  titles: { list: 'Leads', create: 'Novo Lead', show: 'Visualização', edit: 'Editar Lead' },
  menu: { group: 'top', order: 5, icon: IconBulb },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
