import type { RoleSlug } from '@shared/permissions';
import { allowed as expenses } from './expenses.access';
import type { Expectation } from './expectation';

const FINANCE: RoleSlug[] = ['admin', 'finance'];

export const allowed: Expectation = {
  'GET reimbursements': FINANCE,
  'GET users/:id/reimbursement': FINANCE,
  'POST users/:id/reimbursement': FINANCE,
  'GET transactions/:id/expenses': FINANCE,
  'POST expenses/:id/return': FINANCE,
  'DELETE expenses/:id/return': expenses['PUT expenses/:id']!,
};
