import { resourceScreens } from '@renderer/routing/screen';
import { IconAddressBook } from '@tabler/icons-react';

export const contactScreens = resourceScreens({
  path: '/contact',
  listPath: '/contacts',
  resource: 'contacts',
  titles: { list: 'Contatos', create: 'Novo Contato', show: 'Contato', edit: 'Editar Contato' },
  menu: { group: 'settings', section: 'work', order: 25, icon: IconAddressBook },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
