import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { decimal, flag, form, optional, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, reference, stamps } from '../core/replies';

const MOST_FARE = 99;

/** `kilometer_fare` is reais a kilometre. */
const expenseTypeOption = v.object({ ...reference.entries, active: bit, kilometer_fare: nullableNumber });
export type ExpenseTypeOption = v.InferOutput<typeof expenseTypeOption>;

const expenseType = v.object({ ...expenseTypeOption.entries, ...stamps });
export type ExpenseType = v.InferOutput<typeof expenseType>;

export const expenseTypeForm = form({
  name: text('Nome é requerido'),
  active: flag('Status é requerido'),
  /** Zero is the same as none. */
  kilometer_fare: added(BASELINE, optional(decimal('Tarifa inválida', MOST_FARE))),
});

export const expenseTypes = crud({
  path: 'expense/types',
  noun: 'expense types',
  access: 'expense.type',
  record: expenseType,
  form: expenseTypeForm,
  query: listQuery(['name', 'active', 'kilometer_fare', 'id'], { active: v.optional(flag()) }),
  picker: expenseTypeOption,
});
