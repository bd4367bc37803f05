import type { RoleSlug } from '@shared/permissions';
import { resource, STAFF, type Expectation } from './expectation';

const MANAGERS: RoleSlug[] = ['admin', 'manager'];
const TIMEKEEPERS: RoleSlug[] = [...MANAGERS, 'consultant'];

export const allowed: Expectation = {
  ...resource('work-policies', MANAGERS),
  'PUT work-policies/time-zone': MANAGERS,
  ...resource('holidays', MANAGERS),
  'GET holidays/calendar': STAFF,
  ...resource('absences', MANAGERS, { show: TIMEKEEPERS }),
  'GET employments': MANAGERS,
  'GET employments/:id': MANAGERS,
  'PUT employments/:id': MANAGERS,
  'GET activities/bank': TIMEKEEPERS,
  'GET activities/days': TIMEKEEPERS,
  'GET activities/bank/entries': TIMEKEEPERS,
  'GET activities/bank/entries/:id': MANAGERS,
  'POST activities/bank/entries': MANAGERS,
  'PUT activities/bank/entries/:id': MANAGERS,
  'DELETE activities/bank/entries/:id': MANAGERS,
  'GET activities/bank/unbanked': MANAGERS,
  'POST activities/bank/unbanked': MANAGERS,
  'POST activities/report': TIMEKEEPERS,
  'GET activities/per-user': TIMEKEEPERS,
  'GET month-closings': TIMEKEEPERS,
  'GET month-closings/events': TIMEKEEPERS,
  'GET month-closings/returned': TIMEKEEPERS,
  'POST month-closings/submit': TIMEKEEPERS,
  'POST month-closings/return': MANAGERS,
  'POST month-closings/close': MANAGERS,
  'POST month-closings/reopen': MANAGERS,
  'GET payroll': MANAGERS,
  'GET payroll/statement': TIMEKEEPERS,
  'GET payroll/settings': MANAGERS,
  'PUT payroll/settings': MANAGERS,
};
