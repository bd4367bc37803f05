import { screen } from '@renderer/routing/screen';
import { IconCalendarCheck } from '@tabler/icons-react';

const guard = { access: ['activities.index', 'activities.closing'], capability: 'month-closing' } as const;

/** It opens on last month, or on `?month=YYYY-MM`. */
const list = screen({
  ...guard,
  path: '/month-closings',
  title: 'Fechamento do Mês',
  menu: { group: 'activities', order: 60, icon: IconCalendarCheck, label: 'Fechamento' },
  load: () => import('./list'),
});

export const closingScreens = {
  list,
  show: screen({
    ...guard,
    path: '/month-closings/:userId/:month',
    title: 'Fechamento',
    parent: list,
    load: () => import('./show'),
  }),
};
