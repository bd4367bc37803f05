import { resourceScreens, screen } from '@renderer/routing/screen';
import { IconAlarm, IconTargetArrow } from '@tabler/icons-react';

export const slaPolicyScreens = resourceScreens({
  path: '/sla-policies',
  resource: 'sla.policies',
  capability: 'sla',
  titles: {
    list: 'Políticas de SLA',
    create: 'Nova Política de SLA',
    show: 'Política de SLA',
    edit: 'Editar Política de SLA',
  },
  menu: { group: 'settings', section: 'work', order: 45, icon: IconAlarm },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const slaReportScreens = {
  report: screen({
    path: '/sla-report',
    access: 'tickets.index',
    capability: 'sla',
    title: 'Prazos cumpridos (SLA)',
    menu: { group: 'tickets', order: 25, icon: IconTargetArrow, label: 'Prazos (SLA)' },
    load: () => import('./report'),
  }),
};
