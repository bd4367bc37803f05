import { contribute } from '@renderer/routing/slots';

const button = { order: 10, capability: 'imports', load: () => import('./import-button') } as const;

export const fromActivities = contribute('list.actions', {
  ...button,
  resource: 'activities',
  access: 'activities.store',
});

export const fromClients = contribute('list.actions', {
  ...button,
  resource: 'clients',
  access: 'clients.store',
});

export const fromContacts = contribute('list.actions', {
  ...button,
  resource: 'contacts',
  access: 'contacts.store',
});

export const fromTickets = contribute('list.actions', {
  ...button,
  capability: 'ticket-imports',
  resource: 'tickets',
  access: 'tickets.store',
});

const billing = { ...button, capability: 'import-billing' } as const;

export const fromContracts = contribute('list.actions', {
  ...billing,
  resource: 'contracts',
  access: 'contracts.store',
});

export const fromTransactions = contribute('list.actions', {
  ...billing,
  resource: 'transactions',
  access: 'transactions.store',
});
