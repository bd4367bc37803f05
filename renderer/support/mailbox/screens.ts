import { screen } from '@renderer/routing/screen';
import { IconInbox, IconMailDown } from '@tabler/icons-react';

const guard = { access: 'settings.update', capability: 'mail' } as const;

export const mailboxScreens = {
  settings: screen({
    ...guard,
    path: '/mailbox/settings',
    title: 'Caixa de Entrada',
    menu: { group: 'settings', section: 'company', order: 62, icon: IconInbox },
    load: () => import('./settings'),
  }),
  messages: screen({
    ...guard,
    path: '/mailbox/messages',
    title: 'E-mails Recebidos',
    menu: { group: 'settings', section: 'company', order: 63, icon: IconMailDown },
    load: () => import('./messages'),
  }),
};
