import { screen } from '@renderer/routing/screen';
import { IconCalendarTime } from '@tabler/icons-react';

export const calendarScreens = {
  calendar: screen({
    path: '/calendar',
    access: 'activities.timer',
    capability: 'activity-edits',
    title: 'Calendário',
    menu: { group: 'activities', order: 12, icon: IconCalendarTime },
    load: () => import('./calendar'),
  }),
};
