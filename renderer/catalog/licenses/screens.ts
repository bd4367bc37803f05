import { resourceScreens } from '@renderer/routing/screen';
import { IconLicense } from '@tabler/icons-react';

const { list, create, show } = resourceScreens({
  path: '/licenses',
  resource: 'licenses',
  titles: { list: 'Licenças', create: 'Nova Licença', show: 'Detalhes da Licença', edit: '' },
  menu: { group: 'settings', section: 'catalog', order: 30, icon: IconLicense },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const licenseScreens = { list, create, show };
