import type { Scope } from '../../core/scope';
import { lockPending, makePayable } from '../../finance/reimbursements/changes';
import { settle } from '../../finance/transactions/settlements';
import { returnExpense } from '../../work/expenses/changes';
import { daysAgo, peopleIn } from '../kit/helpers';

export async function fillReimbursements(scope: Scope): Promise<void> {
  const terms = { until: daysAgo(scope, 14), due_date: daysAgo(scope, 10), account_id: 1 };
  const people = await peopleIn(scope, 'manager', 'consultant');
  for (const person of people) {
    const pending = await lockPending(scope, person.id, terms.until);
    if (pending.length === 0) continue;
    await settle(scope, await makePayable(scope, person, pending, terms), { date: terms.due_date });
  }
  const [doubtful] = await lockPending(scope, people.at(-1)?.id ?? 0, daysAgo(scope, 0));
  if (doubtful) await returnExpense(scope, doubtful.id, 'Falta o comprovante.');
}
