import type { Expectation } from './expectation';

export const allowed: Expectation = { 'GET backups/status': ['admin'], 'POST backups': ['admin'] };
