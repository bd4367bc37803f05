import { sql } from 'kysely';
import { reimbursements } from '@shared/api/finance/reimbursements';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { route } from '../../http/route';
import { assertExpenseAccess } from '../../work/expenses/access';
import { resubmitExpense, returnExpense } from '../../work/expenses/changes';
import { readExpense, readExpenses } from '../../work/expenses/queries';
import { readTransaction } from '../transactions/queries';
import { reimburse } from './changes';
import { listClaimants, readReview } from './queries';

export const routes = [
  route(reimbursements.pending, (context) => listClaimants(context, context.query)),

  route(reimbursements.review, (context) => readReview(context, context.params.id, context.query.until)),

  route(reimbursements.create, async (context) =>
    readTransaction(context, await reimburse(context, context.params.id, context.body)),
  ),

  route(reimbursements.expenses, async (context) => {
    const { id } = found(await findRecord(context, 'transactions', context.params.id));
    return { data: await readExpenses(context, sql`expenses.reimbursement_id = ${id}`) };
  }),

  route(reimbursements.sendBack, async (context) => {
    await returnExpense(context, context.params.id, context.body.reason);
    return readExpense(context, context.params.id);
  }),

  route(reimbursements.resubmit, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    await resubmitExpense(context, context.params.id);
    return readExpense(context, context.params.id);
  }),
];
