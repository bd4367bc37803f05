import { contribute } from '@renderer/routing/slots';

export const revenueCards = contribute('dashboard.cards', {
  order: 2,
  access: 'billing.show',
  capability: 'margins',
  load: () => import('./cards'),
});
