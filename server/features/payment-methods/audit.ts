import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  payment_methods: { name: 'Método de pagamento', path: 'payment-methods' },
};
