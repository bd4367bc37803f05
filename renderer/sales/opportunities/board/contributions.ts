import { contribute } from '@renderer/routing/slots';

export const pipelineCard = contribute('dashboard.cards', {
  order: 70,
  access: 'opportunity.status.show',
  load: () => import('./pipeline-card'),
});

export const closingsCard = contribute('dashboard.cards', {
  order: 71,
  access: 'opportunities.index',
  load: () => import('./closings-card'),
});

export const mappingsCard = contribute('dashboard.cards', {
  order: 72,
  access: 'opportunities.show',
  capability: 'board',
  load: () => import('./mappings-card'),
});
