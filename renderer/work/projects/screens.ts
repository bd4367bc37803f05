import { resourceScreens } from '@renderer/routing/screen';
import { IconFolder } from '@tabler/icons-react';

export const projectScreens = resourceScreens({
  path: '/projects',
  resource: 'projects',
  titles: { list: 'Projetos', create: 'Novo Projeto', show: 'Projeto', edit: 'Editar Projeto' },
  menu: { group: 'settings', section: 'work', order: 10, icon: IconFolder },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
