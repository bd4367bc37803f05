import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { day, form, month, optionalId } from '../core/fields';
import { reference } from '../core/replies';

/** Cents. What is settled counts on the day it moved; what is open, on its due date, or today once overdue. */
const flows = { received: v.number(), paid: v.number(), to_receive: v.number(), to_pay: v.number() };

const cashMonth = v.object({
  month: v.string(),
  ...flows,
  /** In less out. It is zero unless one account is chosen. */
  transfers: v.number(),
  /** At the month's end, with all that is expected until then. */
  balance: v.number(),
});
export type CashMonth = v.InferOutput<typeof cashMonth>;

const categoryResult = v.object({ category: v.nullable(reference), group: v.nullable(reference), ...flows });
export type CategoryResult = v.InferOutput<typeof categoryResult>;

const report = {
  method: 'GET',
  access: 'transactions.index',
  addition: 'transactions',
  query: form({
    from: month(),
    to: month(),
    account_id: optionalId(),
    /** Leaves out what is due after this day. */
    until: added('margins', day()),
  }),
  exports: ['xlsx', 'csv'],
} as const;

export const cashFlow = {
  months: endpoint({
    ...report,
    path: 'finance/cash-flow',
    summary: 'Add up the actual and expected cash flow of each month',
    response: v.object({ opening_balance: v.number(), data: v.array(cashMonth) }),
  }),
  categories: endpoint({
    ...report,
    path: 'finance/result',
    summary: 'Add up the same months by category',
    response: v.object({ data: v.array(categoryResult) }),
  }),
};
