import { resourceScreens } from '@renderer/routing/screen';
import { IconPuzzle } from '@tabler/icons-react';

const usual = resourceScreens({
  path: '/product/modules',
  resource: 'product.module',
  titles: {
    list: 'Módulos de Produtos',
    create: 'Novo Módulo de Produto',
    show: 'Módulo de Produto',
    edit: 'Editar Módulo de Produto',
  },
  menu: { group: 'settings', section: 'catalog', order: 20, icon: IconPuzzle },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const productModuleScreens = { ...usual, show: { ...usual.show, aliases: ['/product/modules/:id'] } };
