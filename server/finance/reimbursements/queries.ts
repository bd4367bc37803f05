import { createHash } from 'node:crypto';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { Expense } from '@shared/api/work/expenses';
import type { Claimant, reimbursements, Review } from '@shared/api/finance/reimbursements';
import type { Day } from '@shared/domain/calendar';
import { toScaled } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { readExpenses } from '../../work/expenses/queries';

const isOwed = sql<SqlBool>`expenses.reimbursement_id is null and expenses.refundable = 1`;
export const isNotReturned = sql<SqlBool>`expenses.return_reason is null`;

export const isOwedTo = (userId: number, until: Day): Expression<SqlBool> =>
  sql`${isOwed} and expenses.user_id = ${userId} and expenses.day <= ${until}`;

export function listClaimants(
  { db }: Scope,
  query: Query<typeof reimbursements.pending>,
): Promise<Page<Claimant>> {
  const sums = db
    .selectFrom('expenses')
    .select([
      'user_id',
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(amount)`.as('amount'),
      sql<Day>`min(day)`.as('oldest'),
    ])
    .where(isOwed)
    .where(isNotReturned)
    .groupBy('user_id');
  const people = db
    .selectFrom('users')
    .innerJoin(sums.as('sums'), 'sums.user_id', 'users.id')
    .select(['users.id', 'users.name', 'sums.count', 'sums.amount', 'sums.oldest']);
  const matching = refine(people, query, {
    search: ['users.name'],
    sorts: {
      name: { text: 'users.name' },
      count: 'sums.count',
      amount: 'sums.amount',
      oldest: 'sums.oldest',
      id: 'users.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => rows);
}

/** Of what the reviewer judges. Receipts count by id, since their URLs change at each reading. */
export function fingerprintOf(expenses: Expense[]): string {
  const judged = expenses.map((each) => [
    [each.id, each.date, each.description, each.amount, each.kilometers],
    [each.type_id, each.center_id, each.project_id, each.ticket_id],
    each.attachments?.map(({ id }) => id),
  ]);
  return createHash('sha256').update(JSON.stringify(judged)).digest('hex');
}

export async function readReview(scope: RequestScope, userId: number, until: Day): Promise<Review> {
  const { id, name } = found(await findRecord(scope, 'users', userId));
  const owed = await readExpenses(scope, isOwedTo(userId, until));
  const expenses = owed.filter(({ return_reason }) => !return_reason);
  return {
    user: { id, name },
    expenses,
    amount: sumOf(expenses, ({ amount }) => toScaled(amount, 2)),
    fingerprint: fingerprintOf(expenses),
    returned: owed.filter(({ return_reason }) => return_reason),
  };
}
