import { screen } from '@renderer/routing/screen';
import { IconBeach } from '@tabler/icons-react';

export const absenceScreens = {
  list: screen({
    path: '/absences',
    title: 'Ausências',
    access: ['activities.index', 'activities.closing'],
    capability: 'work-calendar',
    menu: { group: 'activities', order: 70, icon: IconBeach },
    load: () => import('./list'),
  }),
};
