import { screen } from '@renderer/routing/screen';
import { IconHistory } from '@tabler/icons-react';

export const auditScreens = {
  list: screen({
    path: '/audit-log',
    access: 'audit.index',
    capability: 'audit',
    title: 'Registro de Alterações',
    menu: { group: 'settings', section: 'company', order: 90, icon: IconHistory, label: 'Alterações' },
    load: () => import('./list'),
  }),
};
