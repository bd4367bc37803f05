import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const FINANCE: RoleSlug[] = ['admin', 'finance'];

export const allowed: Expectation = {
  ...resource('finance/accounts', FINANCE, { list: STAFF }),
  ...resource('finance/account/types', FINANCE),
  ...resource('finance/sub-categories', FINANCE, { list: STAFF }),
  ...resource('finance/categories', FINANCE),
  ...resource('transactions', FINANCE),
  ...resource('finance/recurrences', FINANCE),
  'GET sales/:id/unbilled': FINANCE,
  'GET service/orders/:id/unbilled': FINANCE,
  'GET transactions/labels': FINANCE,
  'POST transactions/:id/settlements': FINANCE,
  'DELETE transactions/:id/settlements/:settlementId': FINANCE,
  'POST transactions/settlements': FINANCE,
  'GET transactions/:id/attachments': FINANCE,
  'POST transactions/:id/attachments': FINANCE,
  'DELETE transactions/:id/attachments/:fileId': FINANCE,
  'POST transactions/transfers': FINANCE,
  'POST sales/:id/receivables': FINANCE,
  'POST service/orders/:id/payables': FINANCE,
  'GET finance/cash-flow': FINANCE,
  'GET finance/result': FINANCE,
};
