import { screen } from '@renderer/routing/screen';
import { IconReceiptRefund } from '@tabler/icons-react';

const guard = { access: ['transactions.store', 'list_expenses'], capability: 'transactions' } as const;

const list = screen({
  ...guard,
  path: '/finance/reimbursements',
  title: 'Reembolsos',
  menu: { group: 'finance', order: 20, icon: IconReceiptRefund },
  load: () => import('./list'),
});

export const reimbursementScreens = {
  list,
  review: screen({
    ...guard,
    path: '/finance/reimbursements/:id',
    title: 'Conferir Despesas',
    parent: list,
    load: () => import('./review'),
  }),
};
