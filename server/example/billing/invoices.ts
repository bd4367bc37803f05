import { monthOf, shiftMonth } from '@shared/domain/calendar';
import { atClockTime, HOUR } from '@shared/domain/time';
import { addLine } from '../../billing/drafts/changes';
import { periodOf } from '../../billing/drafts/period';
import { listDrafts } from '../../billing/drafts/queries';
import { issueInvoice } from '../../billing/invoices/issue';
import { readInvoice } from '../../billing/invoices/queries';
import type { Scope } from '../../core/scope';
import { settle } from '../../finance/transactions/settlements';
import { actingAs, daysAgo, peopleIn } from '../kit/helpers';

/** Two months are billed, and last month is left to bill. All is paid but one invoice, so that something is overdue. */
export async function fillInvoices(scope: Scope): Promise<void> {
  const [biller] = await peopleIn(scope, 'finance');
  const asBiller = biller ? actingAs(scope, biller) : scope;
  const today = daysAgo(scope, 0);
  const lastMonth = shiftMonth(monthOf(today), -1);
  for (const month of [shiftMonth(lastMonth, -2), shiftMonth(lastMonth, -1)]) {
    const then = { ...asBiller, now: atClockTime(`${shiftMonth(month, 1)}-02`, 10 * HOUR, scope.zone) };
    for (const [index, { client_id, fingerprint }] of (
      await listDrafts(then, await periodOf(then, month))
    ).entries()) {
      const { transaction_id, due_date } = await readInvoice(
        then,
        await issueInvoice(then, { client_id, month, fingerprint }),
      );
      const isLate = index === 0 && shiftMonth(month, 1) === lastMonth;
      if (transaction_id && !isLate) await settle(asBiller, transaction_id, { date: due_date });
    }
  }
  await addLine(asBiller, {
    client_id: 1,
    month: lastMonth,
    description: 'Marco: entrada do estoque em produção',
    amount: 1_200_000,
  });
}
