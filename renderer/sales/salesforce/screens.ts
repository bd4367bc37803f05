import { screen } from '@renderer/routing/screen';
import { IconCloudCog } from '@tabler/icons-react';

export const salesforceScreens = {
  settings: screen({
    access: 'settings.update',
    capability: 'salesforce',
    path: '/salesforce/settings',
    title: 'Salesforce',
    menu: { group: 'settings', section: 'company', order: 65, icon: IconCloudCog },
    load: () => import('./settings'),
  }),
};
