import { screen } from '@renderer/routing/screen';
import { IconChartBar, IconChartPie } from '@tabler/icons-react';

const guard = { access: 'transactions.index', capability: 'transactions' } as const;

export const cashFlowScreens = {
  months: screen({
    ...guard,
    path: '/finance/cash-flow',
    title: 'Fluxo de Caixa',
    menu: { group: 'finance', order: 30, icon: IconChartBar },
    load: () => import('./months'),
  }),
  categories: screen({
    ...guard,
    path: '/finance/result',
    title: 'Resultado por Categoria',
    menu: { group: 'finance', order: 40, icon: IconChartPie, label: 'Resultado' },
    load: () => import('./categories'),
  }),
};
