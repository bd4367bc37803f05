import { resourceScreens } from '@renderer/routing/screen';
import { IconBuildingSkyscraper } from '@tabler/icons-react';

export const companyScreens = resourceScreens({
  path: '/companies',
  resource: 'companies',
  titles: { list: 'Empresas', create: 'Nova Empresa', show: 'Empresa', edit: 'Editar Empresa' },
  menu: { group: 'settings', section: 'company', order: 10, icon: IconBuildingSkyscraper },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
