import { contribute } from '@renderer/routing/slots';

const shared = { capability: 'transactions', order: 1 } as const;
const action = { ...shared, access: 'transactions.store', load: () => import('./billing-action') } as const;
const panel = { ...shared, access: 'transactions.index', load: () => import('./billing-panel') } as const;

export const billSale = contribute('record.actions', { ...action, resource: 'sales' });
export const billOrder = contribute('record.actions', { ...action, resource: 'service/orders' });
export const saleReceivables = contribute('record.panels', { ...panel, resource: 'sales' });
export const orderPayables = contribute('record.panels', { ...panel, resource: 'service/orders' });
