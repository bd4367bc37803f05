import { contribute } from '@renderer/routing/slots';

const capability = 'handover';

export const handOver = contribute('record.actions', {
  resource: 'opportunities',
  order: 0,
  access: 'opportunities.handover',
  capability,
  load: () => import('./action'),
});

const origin = {
  order: 5,
  access: 'opportunities.index',
  capability,
  load: () => import('./origin'),
} as const;

export const contractOrigin = contribute('record.actions', { ...origin, resource: 'contracts' });
export const projectOrigin = contribute('record.actions', { ...origin, resource: 'projects' });
export const productsOrigin = contribute('record.actions', { ...origin, resource: 'sales' });
