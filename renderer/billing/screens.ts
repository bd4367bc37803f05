import { screen } from '@renderer/routing/screen';
import {
  IconAdjustmentsDollar,
  IconAddressBook,
  IconCalendarDollar,
  IconClockDollar,
  IconFileInvoice,
  IconFileTime,
  IconHourglass,
  IconReceiptTax,
  IconTrendingUp,
} from '@tabler/icons-react';

const capability = 'billing';
const reading = { access: 'billing.show', capability } as const;
const settingUp = { access: 'billing.setup', capability } as const;
const pricing = { access: 'prices.show', capability } as const;
const inSettings = { group: 'settings', section: 'billing' } as const;

const month = screen({
  ...reading,
  path: '/billing',
  title: 'Faturamento',
  menu: { group: 'finance', order: 5, icon: IconCalendarDollar },
  load: () => import('./drafts/month'),
});

export const billingScreens = {
  month,
  draft: screen({
    ...reading,
    path: '/billing/drafts/:clientId/:month',
    title: 'Prévia da Fatura',
    parent: month,
    load: () => import('./drafts/show'),
  }),
  settings: screen({
    ...settingUp,
    path: '/billing/settings',
    title: 'Configurar Faturamento',
    menu: { ...inSettings, order: 10, icon: IconAdjustmentsDollar, label: 'Conta, Pix e Regime' },
    load: () => import('./settings/form'),
  }),
  terms: screen({
    ...reading,
    path: '/billing/clients',
    title: 'Condições dos Clientes',
    menu: { ...inSettings, order: 20, icon: IconAddressBook, label: 'Condições' },
    load: () => import('./terms/list'),
  }),
  overdue: screen({
    ...reading,
    path: '/billing/overdue',
    title: 'Cobrança',
    menu: { group: 'finance', order: 12, icon: IconHourglass },
    load: () => import('./collecting/overdue'),
  }),
  statements: screen({
    access: ['billing.show', 'activities.all'],
    capability,
    path: '/billing/statements',
    title: 'Demonstrativos de Horas',
    menu: { group: 'finance', order: 14, icon: IconFileTime, label: 'Demonstrativos' },
    load: () => import('./statements/list'),
  }),
  rates: screen({
    ...pricing,
    path: '/billing/rates',
    title: 'Valores da Hora',
    menu: { ...inSettings, order: 30, icon: IconClockDollar },
    load: () => import('./rates/list'),
  }),
  readjustments: screen({
    ...pricing,
    path: '/billing/readjustments',
    title: 'Reajustes Anuais',
    menu: { ...inSettings, order: 40, icon: IconTrendingUp },
    load: () => import('./prices/readjustments'),
  }),
};

const invoices = screen({
  ...reading,
  path: '/invoices',
  title: 'Faturas',
  menu: { group: 'finance', order: 10, icon: IconFileInvoice },
  load: () => import('./invoices/list'),
});

export const invoiceScreens = {
  list: invoices,
  show: screen({
    ...reading,
    path: '/invoices/:id/show',
    title: 'Fatura',
    parent: invoices,
    load: () => import('./invoices/show'),
  }),
};

const profiles = screen({
  ...settingUp,
  path: '/billing/tax-profiles',
  title: 'Perfis de Impostos',
  menu: { ...inSettings, order: 50, icon: IconReceiptTax },
  load: () => import('./tax-profiles/list'),
});

export const taxProfileScreens = {
  list: profiles,
  show: screen({
    ...settingUp,
    path: '/billing/tax-profiles/:id/show',
    title: 'Perfil de Impostos',
    parent: profiles,
    load: () => import('./tax-profiles/show'),
  }),
};
