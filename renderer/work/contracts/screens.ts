import { resourceScreens } from '@renderer/routing/screen';
import { IconContract } from '@tabler/icons-react';

export const contractScreens = resourceScreens({
  path: '/contracts',
  resource: 'contracts',
  titles: { list: 'Contratos', create: 'Novo Contrato', show: 'Contrato', edit: 'Alterar Contrato' },
  menu: { group: 'settings', section: 'work', order: 30, icon: IconContract },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
