import { resourceScreens } from '@renderer/routing/screen';
import { IconArrowsExchange } from '@tabler/icons-react';

export const transactionScreens = resourceScreens({
  path: '/transactions',
  resource: 'transactions',
  capability: 'transactions',
  titles: { list: 'Transações', create: 'Nova Transação', show: 'Transação', edit: 'Editar Transação' },
  menu: { group: 'top', order: 60, icon: IconArrowsExchange },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
