import { contribute } from '@renderer/routing/slots';

export const projectActivities = contribute('record.panels', {
  resource: 'projects',
  order: 20,
  access: 'activities.index',
  load: () => import('./project-panel'),
});

export const ticketTimer = contribute('ticket.actions', {
  order: 10,
  access: 'activities.timer',
  load: () => import('./timer/ticket-timer'),
});
