import { resourceScreens, screen } from '@renderer/routing/screen';
import { IconBuildingBank, IconWallet } from '@tabler/icons-react';

export const accountScreens = {
  ...resourceScreens({
    path: '/finance/accounts',
    resource: 'financial.accounts',
    titles: { list: 'Contas Financeiras', create: 'Nova Conta', show: 'Conta', edit: 'Editar Conta' },
    menu: { group: 'finance', order: 50, icon: IconBuildingBank },
    load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
  }),
  types: screen({
    path: '/finances-accounts/types',
    access: 'financial.accounts.index',
    title: 'Tipos de Conta',
    menu: { group: 'settings', section: 'types', order: 60, icon: IconWallet },
    load: () => import('./types'),
  }),
};
