import { contribute } from '@renderer/routing/slots';

export const activityExpenses = contribute('record.panels', {
  resource: 'activities',
  order: 10,
  access: 'expenses.index',
  load: () => import('./activity-panel'),
});

export const ticketExpenses = contribute('ticket.panels', {
  order: 10,
  access: 'expenses.index',
  load: () => import('./ticket-panel'),
});
