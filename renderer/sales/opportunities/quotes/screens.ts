import { screen } from '@renderer/routing/screen';
import { IconReceiptTax } from '@tabler/icons-react';

export const quoteScreens = {
  defaults: screen({
    access: 'settings.update',
    capability: 'quote-defaults',
    path: '/quotes/defaults',
    title: 'Impostos das Cotações',
    menu: { group: 'settings', section: 'company', order: 64, icon: IconReceiptTax },
    load: () => import('./defaults'),
  }),
};
