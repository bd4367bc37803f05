import { resourceScreens } from '@renderer/routing/screen';
import { IconCategory } from '@tabler/icons-react';

export const providerTypeScreens = resourceScreens({
  path: '/provider-types',
  resource: 'provider.types',
  titles: {
    list: 'Tipos de Fornecedor',
    create: 'Novo Tipo de Fornecedor',
    show: 'Tipo de Fornecedor',
    edit: 'Editar Tipo de Fornecedor',
  },
  menu: { group: 'settings', section: 'types', order: 40, icon: IconCategory, label: 'Tipo de Fornecedor' },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});
