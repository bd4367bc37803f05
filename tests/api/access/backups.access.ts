import type { Expectation } from './expectation';

export const allowed: Expectation = { 'POST backups': ['admin'] };
