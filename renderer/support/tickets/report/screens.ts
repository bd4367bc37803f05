import { screen } from '@renderer/routing/screen';
import { IconChartBar } from '@tabler/icons-react';

export const ticketReportScreens = {
  report: screen({
    path: '/tickets-report',
    access: 'tickets.index',
    title: 'Tickets - Relatório',
    menu: { group: 'tickets', order: 20, icon: IconChartBar, label: 'Relatório' },
    load: () => import('./report'),
  }),
};
