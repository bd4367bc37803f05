import { SIGNED_IN, type Expectation } from './expectation';

export const allowed: Expectation = { 'GET backlog': SIGNED_IN };
