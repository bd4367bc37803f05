import { screen } from '@renderer/routing/screen';
import { IconCalendarWeek } from '@tabler/icons-react';

export const weekGridScreens = {
  week: screen({
    path: '/week',
    access: 'activities.index',
    title: 'Semana',
    menu: { group: 'activities', order: 15, icon: IconCalendarWeek },
    load: () => import('./week'),
  }),
};
