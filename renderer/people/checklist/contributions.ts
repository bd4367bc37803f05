import { contribute } from '@renderer/routing/slots';

const guard = { access: 'settings.update', capability: 'setup-checklist' } as const;

export const checklistCard = contribute('dashboard.cards', {
  ...guard,
  order: 1,
  load: () => import('./card'),
});

export const checklistNotice = contribute('timer.notices', {
  ...guard,
  order: 1,
  load: () => import('./notice'),
});
