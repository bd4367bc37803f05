import { screen } from '@renderer/routing/screen';
import { slotPermissions } from '@renderer/routing/slot';
import { IconLayoutDashboard } from '@tabler/icons-react';

export const dashboardScreens = {
  dashboard: screen({
    path: '/activities/dashboard',
    access: slotPermissions('dashboard.cards'),
    title: 'Painel',
    menu: { group: 'activities', order: 5, icon: IconLayoutDashboard },
    load: () => import('./dashboard'),
  }),
};
