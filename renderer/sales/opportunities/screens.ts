import { resourceScreens } from '@renderer/routing/screen';
import { IconTargetArrow } from '@tabler/icons-react';

export const opportunityScreens = resourceScreens({
  path: '/opportunity',
  resource: 'opportunities',
  titles: {
    list: 'Oportunidades',
    create: 'Criar Oportunidade',
    show: 'Oportunidade',
    edit: 'Editar Oportunidades',
  },
  menu: { group: 'top', order: 20, icon: IconTargetArrow },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
