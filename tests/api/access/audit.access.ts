import type { Expectation } from './expectation';

export const allowed: Expectation = { 'GET audit-log': ['admin'], 'GET audit-log/subjects': ['admin'] };
