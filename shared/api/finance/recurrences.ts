import * as v from 'valibot';
import { crud } from '../core/crud';
import { day, form, optional } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableText, stamps } from '../core/replies';
import { transaction, transactionForm } from './transactions';

const frequency = v.picklist(['weekly', 'monthly', 'quarterly', 'yearly'], 'Escolha a frequência');

/** What a recurrence passes on to each of its transactions. */
export const REPEATED_FIELDS = [
  'kind',
  'description',
  'amount',
  'account_id',
  'category_id',
  'client_id',
  'provider_id',
] as const;

const recurrence = v.object({
  ...v.pick(transaction, ['id', ...REPEATED_FIELDS, 'account', 'category', 'client', 'provider']).entries,
  frequency,
  starts_on: v.string(),
  ends_on: nullableText,
  ...stamps,
});
export type Recurrence = v.InferOutput<typeof recurrence>;

/** `amount` is that of each transaction. The kind, the frequency and the first due date cannot change. */
export const recurrenceForm = form({
  ...v.pick(transactionForm, REPEATED_FIELDS).entries,
  frequency,
  starts_on: day('Primeiro vencimento é requerido'),
  ends_on: optional(day()),
});

export const recurrences = crud({
  path: 'finance/recurrences',
  noun: 'recurring transactions',
  access: 'transactions',
  addition: 'recurrences',
  record: recurrence,
  form: recurrenceForm,
  query: listQuery(['description', 'amount', 'starts_on', 'id'], {}),
});
