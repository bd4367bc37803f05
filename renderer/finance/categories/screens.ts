import { resourceScreens, screen } from '@renderer/routing/screen';
import { IconFolders, IconTags } from '@tabler/icons-react';

export const categoryScreens = {
  ...resourceScreens({
    path: '/finance/categories',
    resource: 'financial.sub.categories',
    titles: {
      list: 'Categoria Financeira',
      create: 'Nova Categoria',
      show: 'Categoria',
      edit: 'Editar Categoria',
    },
    menu: { group: 'finance', order: 60, icon: IconTags, label: 'Categorias' },
    load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
  }),
  groups: screen({
    path: '/finance/category-groups',
    access: 'financial.sub.categories.index',
    title: 'Grupos de Categorias',
    menu: { group: 'settings', section: 'types', order: 61, icon: IconFolders },
    load: () => import('./groups'),
  }),
};
