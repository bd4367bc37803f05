import { contribute } from '@renderer/routing/slots';

export const stepsCard = contribute('dashboard.cards', {
  order: 69,
  access: ['leads.show', 'opportunities.show'],
  capability: 'prospects',
  load: () => import('./steps-card'),
});
