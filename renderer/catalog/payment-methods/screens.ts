import { resourceScreens } from '@renderer/routing/screen';
import { IconCreditCard } from '@tabler/icons-react';

export const paymentMethodScreens = resourceScreens({
  path: '/payment',
  resource: 'payment.methods',
  titles: {
    list: 'Método de Pagamento',
    create: 'Novo Método de Pagamento',
    show: 'Método de Pagamento',
    edit: 'Editar Método de Pagamento',
  },
  menu: { group: 'settings', section: 'types', order: 30, icon: IconCreditCard },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
