import { contribute } from '@renderer/routing/slots';

export const clientTickets = contribute('record.panels', {
  resource: 'clients',
  order: 30,
  access: 'tickets.index',
  load: () => import('./client-panel'),
});

export const myTickets = contribute('dashboard.cards', {
  order: 60,
  access: 'tickets.update',
  load: () => import('./mine-card'),
});

export const backlogCard = contribute('dashboard.cards', {
  order: 4,
  access: 'activities.all',
  load: () => import('./backlog-card'),
});
