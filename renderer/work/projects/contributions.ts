import { contribute } from '@renderer/routing/slots';

export const clientProjects = contribute('record.panels', {
  resource: 'clients',
  order: 20,
  access: 'projects.index',
  load: () => import('./client-panel'),
});

export const budgetsCard = contribute('dashboard.cards', {
  order: 21,
  access: 'projects.index',
  capability: 'project-budgets',
  load: () => import('./budgets-card'),
});
