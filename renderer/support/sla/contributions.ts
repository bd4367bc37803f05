import { contribute } from '@renderer/routing/slots';

export const deadlinesCard = contribute('dashboard.cards', {
  order: 5,
  access: 'activities.all',
  capability: 'sla',
  load: () => import('./deadlines-card'),
});
