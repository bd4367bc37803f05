import type { Expectation } from './expectation';

export const allowed: Expectation = {
  'GET opportunity/board/cards': ['admin', 'sales'],
  'GET opportunity/mappings/expiring': ['admin', 'sales'],
};
