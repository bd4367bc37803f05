// Sums here are cents; each expense keeps its own decimal reais.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { day, form, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { reference } from '../core/replies';
import { expense } from '../work/expenses';
import { billingForm, transaction } from './transactions';

const addition = 'transactions';
const reviewing = { access: ['transactions.store', 'list_expenses'], addition } as const;

const claimant = v.object({
  ...reference.entries,
  count: v.number(),
  amount: v.number(),
  oldest: v.string(),
});
export type Claimant = v.InferOutput<typeof claimant>;

const review = v.object({
  user: reference,
  expenses: v.array(expense),
  amount: v.number(),
  /** Changes whenever these expenses or their receipts do. */
  fingerprint: v.string(),
  /** Back with their owner, and out of the sum. */
  returned: v.array(expense),
});
export type Review = v.InferOutput<typeof review>;

const until = day('Data de corte é requerida');

export const reimbursementForm = form({
  ...v.pick(billingForm, ['due_date', 'account_id', 'category_id']).entries,
  until,
  fingerprint: text('Confira as despesas antes de reembolsar'),
});

export const returnForm = form({ reason: text('Motivo é requerido', 500) });

export const reimbursements = {
  pending: endpoint({
    ...reviewing,
    method: 'GET',
    path: 'reimbursements',
    summary: 'List who has refundable expenses pending',
    query: listQuery(['name', 'count', 'amount', 'oldest'], {}),
    response: page(claimant),
  }),
  review: endpoint({
    ...reviewing,
    method: 'GET',
    path: 'users/:id/reimbursement',
    summary: "Review a person's pending expenses up to a day",
    query: form({ until }),
    response: review,
  }),
  create: endpoint({
    ...reviewing,
    method: 'POST',
    path: 'users/:id/reimbursement',
    summary: 'Make one payable of exactly the expenses reviewed. Deleting it undoes the reimbursement',
    body: reimbursementForm,
    response: transaction,
    status: 201,
  }),
  expenses: endpoint({
    method: 'GET',
    path: 'transactions/:id/expenses',
    summary: 'List the expenses that a payable reimburses',
    access: ['transactions.show', 'list_expenses'],
    addition,
    response: v.object({ data: v.array(expense) }),
  }),
  sendBack: endpoint({
    ...reviewing,
    method: 'POST',
    path: 'expenses/:id/return',
    summary: 'Return an expense to its owner, with a reason',
    body: returnForm,
    response: expense,
  }),
  resubmit: endpoint({
    method: 'DELETE',
    path: 'expenses/:id/return',
    summary: 'Make a returned expense pending again, as it is',
    access: 'expenses.update',
    addition,
    response: expense,
  }),
};
