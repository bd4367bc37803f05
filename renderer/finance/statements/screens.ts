import { screen } from '@renderer/routing/screen';
import { IconFileImport } from '@tabler/icons-react';

export const statementScreens = {
  import: screen({
    path: '/finance/statements',
    title: 'Importar extrato',
    access: 'transactions.update',
    capability: 'reconciliation',
    menu: { group: 'finance', order: 25, icon: IconFileImport },
    load: () => import('./import'),
  }),
};
