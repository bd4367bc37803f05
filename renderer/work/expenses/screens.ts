import { resourceScreens, screen, type ResourceScreens } from '@renderer/routing/screen';
import { IconChartBar, IconReceipt } from '@tabler/icons-react';

const usual = resourceScreens({
  path: '/expenses',
  resource: 'expenses',
  titles: { list: 'Despesas', create: 'Nova Despesa', show: 'Despesa', edit: 'Editar Despesa' },
  menu: { group: 'expenses', order: 10, icon: IconReceipt },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

const list: ResourceScreens['list'] = { ...usual.list, access: ['expenses.index', 'expenses.permissions'] };

export const expenseScreens = {
  list,
  create: { ...usual.create, parent: list },
  show: { ...usual.show, parent: list },
  edit: { ...usual.edit, parent: list },
  report: screen({
    path: '/expenses-activity',
    access: ['expenses.index', 'expense.me'],
    title: 'Despesas - Consolidado',
    menu: { group: 'expenses', order: 20, icon: IconChartBar, label: 'Relatório' },
    load: () => import('./report'),
  }),
};
