import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { day, form } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { nullableText } from '../core/replies';

/** A settlement. `amount` is negative when it left the account, and `balance` is the one after it. */
const movement = v.object({
  id: v.number(),
  transaction_id: v.number(),
  date: v.string(),
  description: v.string(),
  party: nullableText,
  amount: v.number(),
  balance: v.number(),
  /** Whether a row of a bank statement stands for it. */
  reconciled: v.boolean(),
});
export type Movement = v.InferOutput<typeof movement>;

export const accountStatement = endpoint({
  method: 'GET',
  path: 'finance/accounts/:id/statement',
  summary: 'List what moved in an account, with the running balance',
  access: 'transactions.index',
  addition: 'reconciliation',
  query: form({ ...pagingFields, from: day(), to: day() }),
  exports: ['xlsx', 'csv'],
  response: v.object({ ...page(movement).entries, opening_balance: v.number(), closing_balance: v.number() }),
});
