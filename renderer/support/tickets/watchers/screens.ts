import { screen } from '@renderer/routing/screen';
import { IconBellRinging } from '@tabler/icons-react';

export const watcherScreens = {
  settings: screen({
    access: 'settings.update',
    capability: 'mail-threads',
    path: '/ticket-notices/watchers',
    title: 'Avisos de Tickets',
    menu: { group: 'settings', section: 'company', order: 64, icon: IconBellRinging },
    load: () => import('./settings'),
  }),
};
