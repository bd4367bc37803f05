import { resourceScreens } from '@renderer/routing/screen';
import { IconReceipt2 } from '@tabler/icons-react';

export const expenseTypeScreens = resourceScreens({
  path: '/expense-type',
  listPath: '/expense-types',
  resource: 'expense.type',
  titles: {
    list: 'Tipo de Despesas',
    create: 'Novo Tipo de Despesa',
    show: 'Tipo de Despesa',
    edit: 'Editar Tipo de Despesa',
  },
  menu: { group: 'settings', section: 'types', order: 10, icon: IconReceipt2, label: 'Tipo Despesa' },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
