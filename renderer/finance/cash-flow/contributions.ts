import { contribute } from '@renderer/routing/slots';

export const dueCard = contribute('dashboard.cards', {
  order: 40,
  access: 'transactions.index',
  capability: 'transactions',
  load: () => import('./due-card'),
});

export const outlookCards = contribute('dashboard.cards', {
  order: 3,
  access: 'transactions.index',
  capability: 'margins',
  load: () => import('./outlook-cards'),
});
