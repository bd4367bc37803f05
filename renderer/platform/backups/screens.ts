import { screen } from '@renderer/routing/screen';
import { IconDatabaseExport } from '@tabler/icons-react';

export const backupScreens = {
  show: screen({
    path: '/backup',
    access: 'backups.manage',
    capability: 'backups',
    title: 'Backup',
    menu: { group: 'settings', section: 'company', order: 95, icon: IconDatabaseExport },
    load: () => import('./page'),
  }),
};
