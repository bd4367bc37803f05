import { screen } from '@renderer/routing/screen';
import { IconCalendarStar } from '@tabler/icons-react';

export const holidayScreens = {
  list: screen({
    path: '/holidays',
    title: 'Feriados',
    access: 'work.policy.update',
    capability: 'work-calendar',
    menu: { group: 'settings', section: 'company', order: 15, icon: IconCalendarStar },
    load: () => import('./list'),
  }),
};
