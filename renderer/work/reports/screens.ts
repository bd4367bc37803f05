import { screen } from '@renderer/routing/screen';
import { IconChartBar, IconUsers } from '@tabler/icons-react';

export const hoursReportScreens = {
  consolidated: screen({
    path: '/activities-consolidated',
    access: 'activities.index',
    title: 'Atividades - Consolidado',
    menu: { group: 'activities', order: 40, icon: IconChartBar, label: 'Relatório' },
    load: () => import('./consolidated'),
  }),
  perUser: screen({
    path: '/activities/per-user',
    access: 'activities.timer',
    title: 'Atividades por Usuário',
    menu: { group: 'activities', order: 55, icon: IconUsers, label: 'Por Usuário' },
    load: () => import('./per-user'),
  }),
};
