import * as v from 'valibot';
import { crud } from '../core/crud';
import { flag, form, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, reference, stamps } from '../core/replies';

const paymentMethodOption = v.object({ ...reference.entries, active: bit });

export const paymentMethod = v.object({ ...paymentMethodOption.entries, ...stamps });
export type PaymentMethod = v.InferOutput<typeof paymentMethod>;

export const paymentMethodForm = form({ name: text('Nome é requerido'), active: v.optional(flag()) });

export const paymentMethods = crud({
  path: 'payment-methods',
  noun: 'payment methods',
  access: 'payment.methods',
  record: paymentMethod,
  form: paymentMethodForm,
  query: listQuery(['name', 'active', 'id'], { active: v.optional(flag()) }),
  picker: paymentMethodOption,
});
