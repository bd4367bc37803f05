import type { Body } from '@shared/api/core/endpoint';
import type { reimbursements } from '@shared/api/finance/reimbursements';
import { formatDay, type Day } from '@shared/domain/calendar';
import { BUILT_IN_CATEGORIES } from '@shared/domain/finance';
import { idsOf, sumOf } from '@shared/domain/rows';
import { findRecord, updateRecord, type Locked, type Row } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { readExpenses } from '../../work/expenses/queries';
import { createTransaction } from '../transactions/changes';
import { fingerprintOf, isNotReturned, isOwedTo } from './queries';

type Request = Body<typeof reimbursements.create>;
type Pending = Locked<Pick<Row<'expenses'>, 'id' | 'amount'>[]>;

/** A second reviewer waits here, and then no longer finds what the first one took. */
export const lockPending = ({ db }: Scope, userId: number, until: Day): Promise<Pending> =>
  db
    .selectFrom('expenses')
    .select(['id', 'amount'])
    .where(isOwedTo(userId, until))
    .where(isNotReturned)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute() as Promise<Pending>;

/** Returns the payable's id. */
export async function makePayable(
  scope: Scope,
  user: Row<'users'>,
  pending: Pending,
  { until, due_date, account_id, category_id }: Omit<Request, 'fingerprint'>,
): Promise<number> {
  const payable = await createTransaction(scope, {
    kind: 'payable',
    description: `Reembolso até ${formatDay(until)}: ${user.name}`,
    amount: sumOf(pending, ({ amount }) => amount),
    due_date,
    account_id,
    category_id: category_id ?? BUILT_IN_CATEGORIES.reimbursement,
    origin: 'reimbursement',
    user_id: user.id,
  });
  for (const { id } of pending) await updateRecord(scope, 'expenses', id, { reimbursement_id: payable.id });
  return payable.id;
}

export async function reimburse(scope: RequestScope, userId: number, request: Request): Promise<number> {
  const user = found(await findRecord(scope, 'users', userId));
  const pending = await lockPending(scope, userId, request.until);
  if (!pending.some(({ amount }) => amount > 0)) {
    throw conflict('Não há despesas a reembolsar até esta data. Elas podem já ter sido reembolsadas.');
  }
  const ids = idsOf(pending);
  if (fingerprintOf(await readExpenses(scope, isAmong('expenses.id', ids))) !== request.fingerprint) {
    throw conflict('As despesas mudaram depois da sua conferência. Confira-as de novo.');
  }
  return makePayable(scope, user, pending, request);
}
