import { resourceScreens } from '@renderer/routing/screen';
import { IconTag } from '@tabler/icons-react';

export const activityTypeScreens = resourceScreens({
  path: '/activitytype',
  resource: 'activity.types',
  titles: {
    list: 'Tipos de Atividade',
    create: 'Novo Tipo de Atividade',
    show: 'Tipo de Atividade',
    edit: 'Alterar Tipo de Atividade',
  },
  menu: { group: 'settings', section: 'types', order: 20, icon: IconTag, label: 'Tipo Atividade' },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
