import { resourceScreens } from '@renderer/routing/screen';
import { IconTicket } from '@tabler/icons-react';

const usual = resourceScreens({
  path: '/tickets',
  resource: 'tickets',
  openToClients: true,
  titles: { list: 'Tickets', create: 'Novo Ticket', show: 'Ticket', edit: 'Editar Ticket' },
  menu: { group: 'tickets', order: 10, icon: IconTicket },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const ticketScreens = {
  ...usual,
  show: { ...usual.show, aliases: ['/tickets/:id'] },
  edit: { ...usual.edit, openToClients: false },
};
