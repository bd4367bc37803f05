import { screen } from '@renderer/routing/screen';
import { IconCoins, IconRepeat, IconReportMoney } from '@tabler/icons-react';

const capability = 'margins';
const reading = { access: 'billing.show', capability } as const;

const report = screen({
  ...reading,
  path: '/billing/margins',
  title: 'Receita e Margem',
  menu: { group: 'finance', order: 16, icon: IconReportMoney },
  load: () => import('./report'),
});

export const marginScreens = {
  report,
  detail: screen({
    ...reading,
    path: '/billing/margins/detail',
    title: 'Detalhe da Receita',
    parent: report,
    load: () => import('./detail'),
  }),
  recurring: screen({
    ...reading,
    path: '/billing/recurring',
    title: 'Receita Recorrente',
    menu: { group: 'finance', order: 17, icon: IconRepeat },
    load: () => import('./recurring'),
  }),
  costs: screen({
    access: ['costs.show', 'costs.update'],
    capability,
    path: '/billing/costs',
    title: 'Custos da Hora',
    menu: { group: 'settings', section: 'billing', order: 35, icon: IconCoins },
    load: () => import('../costs/list'),
  }),
};
