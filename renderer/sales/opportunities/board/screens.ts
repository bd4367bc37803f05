import { screen } from '@renderer/routing/screen';
import { opportunityScreens } from '../screens';

export const boardScreens = {
  board: screen({
    path: '/opportunity/kanban',
    access: 'opportunity.status.show',
    title: 'BOARDS',
    parent: opportunityScreens.list,
    load: () => import('./board'),
  }),
};
