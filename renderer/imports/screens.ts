import { screen } from '@renderer/routing/screen';
import { IconTableImport } from '@tabler/icons-react';

const guard = {
  access: [
    'activities.store',
    'clients.store',
    'contacts.store',
    'contracts.store',
    'transactions.store',
    'tickets.store',
  ],
  capability: 'imports',
} as const;

const list = screen({
  ...guard,
  path: '/imports',
  title: 'Importações',
  menu: {
    group: 'settings',
    section: 'company',
    order: 80,
    icon: IconTableImport,
    // Those who import only their own hours come from the list of activities.
    access: ['activities.all', 'clients.store', 'contacts.store', 'contracts.store', 'transactions.store'],
  },
  load: () => import('./list'),
});

export const importScreens = {
  list,
  show: screen({
    ...guard,
    path: '/imports/:id/show',
    title: 'Importação',
    parent: list,
    load: () => import('./show'),
  }),
};
