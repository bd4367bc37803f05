import { screen } from '@renderer/routing/screen';
import { IconReceipt2 } from '@tabler/icons-react';

export const payrollScreens = {
  list: screen({
    path: '/payroll',
    access: 'activities.closing',
    capability: 'payroll',
    title: 'Folha de Pagamento',
    menu: { group: 'activities', order: 65, icon: IconReceipt2, label: 'Folha' },
    load: () => import('./list'),
  }),
};
