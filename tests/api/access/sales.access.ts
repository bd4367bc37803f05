import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const SELLERS: RoleSlug[] = ['admin', 'sales'];
const READERS: RoleSlug[] = [...SELLERS, 'finance'];

const each = (roles: RoleSlug[], ...calls: string[]): Expectation =>
  Object.fromEntries(calls.map((call) => [call, roles]));

const listAndAdd = (path: string, readers = SELLERS): Expectation => ({
  [`GET ${path}`]: readers,
  [`POST ${path}`]: SELLERS,
});

const listAddRemove = (path: string, readers = SELLERS): Expectation => ({
  ...listAndAdd(path, readers),
  [`DELETE ${path}/:id`]: SELLERS,
});

export const allowed: Expectation = {
  ...each(STAFF, 'GET lead/status', 'GET opportunity/status', 'GET sale/status', 'GET service/order/status'),
  ...each(
    STAFF,
    'GET opportunity/participant/types',
    'GET service-order/participant/types',
    'GET opportunity/quote/item/types',
  ),
  ...resource('leads', SELLERS),
  ...resource('opportunities', SELLERS),
  ...each(
    SELLERS,
    'PUT opportunity/:id/status',
    'PATCH opportunity/:id/status',
    'GET opportunity/:id/history/status',
    'GET opportunity/board',
  ),
  ...each(SELLERS, 'POST leads/:id/opportunity', 'POST opportunity/:id/sale'),
  ...each(
    SELLERS,
    'GET next-steps',
    'POST opportunity/:id/handover',
    'GET opportunity/:id/emails',
    'GET opportunity/:opportunityId/itens/:id/pdf',
  ),
  ...listAndAdd('opportunity/:opportunityId/itens/:id/email'),
  ...listAddRemove('opportunity/:opportunityId/participants'),
  ...listAndAdd('opportunity/:opportunityId/interactions'),
  ...resource('opportunity/:opportunityId/itens', SELLERS),
  ...listAddRemove('opportunity/:opportunityId/mappings'),
  'POST opportunity/:opportunityId/mappings/:id/attach': SELLERS,
  ...listAddRemove('opportunity/:opportunityId/quotes'),
  ...resource('opportunity/:opportunityId/quote/:quoteId/items', SELLERS),
  ...resource('sales', SELLERS, { show: READERS }),
  ...resource('sale/:saleId/items', SELLERS, { show: READERS }),
  ...listAndAdd('sale/:id/service-orders', READERS),
  ...resource('service/orders', SELLERS, { show: READERS }),
  ...each(
    SELLERS,
    'POST sale/:id/crm-difference',
    'POST sale/:saleId/items/:id/match-order',
    'POST service-order/:orderId/items/:id/match-sale',
  ),
  'GET quote-defaults': SELLERS,
  'PUT quote-defaults': ['admin'],
  'PATCH service-order/:id/status': SELLERS,
  ...each(
    READERS,
    'GET service-orders/:id/email-text',
    'GET service-orders/:id/emails',
    'GET service-orders/:id/pdf',
  ),
  ...resource('service-order/:orderId/items', SELLERS, { show: READERS }),
  ...listAddRemove('service-orders/:orderId/participants', READERS),
  'GET service/orders/participant/:id': READERS,
  'PUT service/orders/participant/:id': SELLERS,
  ...listAddRemove('service-order/:orderId/attachments', READERS),
  ...listAndAdd('service-order/:orderId/interactions', READERS),
};
