import { screen } from '@renderer/routing/screen';
import { IconIdBadge2 } from '@tabler/icons-react';

export const employmentScreens = {
  list: screen({
    path: '/employments',
    title: 'Vínculos',
    access: 'activities.closing',
    capability: 'work-calendar',
    menu: { group: 'settings', section: 'people', order: 60, icon: IconIdBadge2 },
    load: () => import('./list'),
  }),
};
