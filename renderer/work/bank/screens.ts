import { screen } from '@renderer/routing/screen';
import { IconScale } from '@tabler/icons-react';

const list = screen({
  path: '/activities-bank',
  access: 'activities.bank.index',
  title: 'Banco de Horas',
  menu: { group: 'activities', order: 50, icon: IconScale },
  load: () => import('./list'),
});

const detail = { access: 'activities.bank.index', capability: 'worked-days', parent: list } as const;

export const bankScreens = {
  list,
  month: screen({
    ...detail,
    path: '/activities-bank/:userId/:month',
    title: 'Horas do Mês',
    load: () => import('./month'),
  }),
  day: screen({
    ...detail,
    path: '/activities-bank/:userId/days/:day',
    title: 'Horas do Dia',
    load: () => import('./day'),
  }),
};
