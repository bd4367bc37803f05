import { screen } from '@renderer/routing/screen';
import { IconListDetails } from '@tabler/icons-react';

export const lookupScreens = {
  editor: screen({
    path: '/lookups',
    title: 'Cadastros auxiliares',
    access: 'lookups.update',
    capability: 'lookups',
    menu: { group: 'settings', section: 'types', order: 90, icon: IconListDetails },
    load: () => import('./editor'),
  }),
};
