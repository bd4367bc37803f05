import { screen } from '@renderer/routing/screen';
import { IconChecklist } from '@tabler/icons-react';

export const checklistScreens = {
  checklist: screen({
    path: '/checklist',
    title: 'Configuração inicial',
    access: 'settings.update',
    capability: 'setup-checklist',
    menu: { group: 'settings', section: 'company', order: 1, icon: IconChecklist },
    load: () => import('./checklist'),
  }),
};
