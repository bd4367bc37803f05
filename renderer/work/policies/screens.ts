import { screen } from '@renderer/routing/screen';
import { IconClockCog } from '@tabler/icons-react';

export const workPolicyScreens = {
  list: screen({
    path: '/work-policies',
    title: 'Jornada de trabalho',
    access: 'work.policy.update',
    capability: 'work-calendar',
    menu: { group: 'settings', section: 'company', order: 14, icon: IconClockCog },
    load: () => import('./list'),
  }),
};
