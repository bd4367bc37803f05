import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  payment_methods: { name: 'Método de pagamento', path: 'payment-methods' },
};
