import type { RoleSlug } from '@shared/permissions';
import { resource, type Expectation } from './expectation';

const FINANCE: RoleSlug[] = ['admin', 'finance'];
const SEE_PRICES: RoleSlug[] = [...FINANCE, 'manager'];

export const allowed: Expectation = {
  'GET billing/settings': FINANCE,
  'PUT billing/settings': FINANCE,
  'GET billing/terms': FINANCE,
  'GET clients/:id/billing': FINANCE,
  'PUT clients/:id/billing': FINANCE,
  ...resource('billing/tax-profiles', FINANCE),
  'GET billing/usual-tax-profiles': FINANCE,

  'GET contracts/:id/prices': SEE_PRICES,
  'POST contracts/:id/prices': FINANCE,
  'PUT contracts/:id/prices/:priceId': FINANCE,
  'DELETE contracts/:id/prices/:priceId': FINANCE,
  'POST contracts/:id/readjustments': FINANCE,
  'GET billing/readjustments': SEE_PRICES,
  ...resource('billing/rates', FINANCE, { show: SEE_PRICES }),

  'GET billing/month': FINANCE,
  'GET billing/drafts': FINANCE,
  'GET billing/drafts/:clientId': FINANCE,
  'GET billing/drafts/:clientId/hours': FINANCE,
  'GET billing/drafts/:clientId/expenses': FINANCE,
  'PUT billing/drafts/:clientId/taxes': FINANCE,
  'POST billing/drafts/:clientId/outside-term': FINANCE,
  'PUT billing/expenses/:id': FINANCE,
  'POST billing/lines': FINANCE,
  'PUT billing/lines/:id': FINANCE,
  'DELETE billing/lines/:id': FINANCE,

  'GET invoices': FINANCE,
  'GET invoices/:id': FINANCE,
  'POST invoices': FINANCE,
  'POST invoices/:id/cancel': FINANCE,
  'GET invoices/:id/hours': FINANCE,
  'GET invoices/:id/expenses': FINANCE,
};
