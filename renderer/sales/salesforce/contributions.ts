import { contribute, type Contribution, type SlotResource } from '@renderer/routing/slots';
import type { Permission } from '@shared/permissions';

const syncButton = (resource: SlotResource, access: Permission): Contribution =>
  contribute('list.actions', { resource, access, order: 10, load: () => import('./sync-button') });

export const syncClients = syncButton('clients', 'clients.update');
export const syncOpportunities = syncButton('opportunities', 'opportunities.update');
export const syncSales = syncButton('sales', 'sale.update');
