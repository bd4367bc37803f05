import { contribute } from '@renderer/routing/slots';

export const hoursCards = contribute('dashboard.cards', {
  order: 10,
  access: 'activities.show',
  load: () => import('./hours-cards'),
});
