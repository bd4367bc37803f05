import { resourceScreens } from '@renderer/routing/screen';
import { IconRepeat } from '@tabler/icons-react';

export const recurrenceScreens = resourceScreens({
  path: '/finance/recurrences',
  resource: 'transactions',
  capability: 'recurrences',
  titles: {
    list: 'Recorrências',
    create: 'Nova Recorrência',
    show: 'Recorrência',
    edit: 'Editar Recorrência',
  },
  menu: { group: 'finance', order: 27, icon: IconRepeat },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
