import { SIGNED_IN, type Expectation } from './expectation';

export const allowed: Expectation = { 'POST writes': SIGNED_IN, 'POST writes/outcome': SIGNED_IN };
