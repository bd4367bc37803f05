import { SIGNED_IN, type Expectation } from './expectation';

export const allowed: Expectation = { 'GET pending-work': SIGNED_IN };
