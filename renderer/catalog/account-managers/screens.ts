import { resourceScreens } from '@renderer/routing/screen';
import { IconUserStar } from '@tabler/icons-react';

export const accountManagerScreens = resourceScreens({
  path: '/managers',
  resource: 'account.managers',
  titles: {
    list: 'Gerentes de Conta',
    create: 'Novo Gerente de Conta',
    show: 'Gerente de Conta',
    edit: 'Editar Gerente de Conta',
  },
  menu: { group: 'settings', section: 'people', order: 40, icon: IconUserStar },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
