import { screen } from '@renderer/routing/screen';
import { IconMailCog, IconMailForward } from '@tabler/icons-react';

const guard = { access: 'settings.update', capability: 'mail' } as const;

export const mailScreens = {
  settings: screen({
    ...guard,
    path: '/mail/settings',
    title: 'Envio de E-mails',
    menu: { group: 'settings', section: 'company', order: 60, icon: IconMailCog },
    load: () => import('./settings'),
  }),
  queue: screen({
    ...guard,
    path: '/mail/queue',
    title: 'Fila de E-mails',
    menu: { group: 'settings', section: 'company', order: 61, icon: IconMailForward },
    load: () => import('./queue'),
  }),
};
