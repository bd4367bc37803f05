// BH that release 0.1.0 counted before a bank's start date. It reached neither the balance nor HE, and its month
// is closed, so a manager settles it.
import type { Body, Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { unbankedHours, UnbankedMonth } from '@shared/api/work/unbanked-hours';
import { formatMonth, shiftMonth, type Month } from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import { deleteRecord, insertRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { paginate } from '../../db/lists';
import { assertHoursAccess } from '../activities/access';
import { isVisibleUser } from '../calendar/people';
import { loadFrozen } from '../ledger/frozen';
import { lockHoursOf } from '../ledger/locks';

const selectUnsettled = ({ db }: Scope) =>
  db
    .selectFrom('closed_months as months')
    .innerJoin('users', 'users.id', 'months.user_id')
    .leftJoin('bank_settlements as settled', (join) =>
      join.onRef('settled.user_id', '=', 'months.user_id').onRef('settled.month', '=', 'months.month'),
    )
    .select(['months.user_id', 'users.name', 'months.month', 'months.unbanked'])
    .where('months.unbanked', '>', 0)
    .where('settled.id', 'is', null);

export function listUnbanked(
  scope: SignedInScope,
  query: Query<typeof unbankedHours.list>,
): Promise<Page<UnbankedMonth>> {
  const rows = selectUnsettled(scope)
    .where(isVisibleUser(scope, 'months.user_id'))
    .orderBy('users.name')
    .orderBy('months.user_id')
    .orderBy('months.month');
  return paginate(rows, query, (page) =>
    page.map(({ user_id, name, month, unbanked }) => ({
      user_id,
      user: { id: user_id, name },
      month,
      seconds: unbanked,
    })),
  );
}

export async function settleUnbanked(
  scope: SignedInScope,
  { user_id, month, credit, reason }: Body<typeof unbankedHours.settle>,
): Promise<void> {
  assertHoursAccess(scope, user_id);
  await lockHoursOf(scope, user_id);
  const row = await selectUnsettled(scope)
    .where('months.user_id', '=', user_id)
    .where('months.month', '=', month)
    .executeTakeFirst();
  if (!row)
    throw conflict(`Não há BH de ${formatMonth(month)} a acertar: talvez alguém já o tenha acertado.`);
  const today = dayOf(scope.now, scope.zone);
  const firstOpen = `${shiftMonth((await loadFrozen(scope, [user_id])).closedThrough(user_id) ?? month, 1)}-01`;
  const entry = credit
    ? await insertRecord(scope, 'bank_entries', {
        user_id,
        day: today < firstOpen ? firstOpen : today,
        kind: 'adjustment',
        seconds: row.unbanked,
        reason: `BH de ${formatMonth(month)}: ${reason}`,
        author_id: scope.actor.id,
      })
    : null;
  await insertRecord(scope, 'bank_settlements', { user_id, month, reason, entry_id: entry?.id });
}

/** A reopened month turns that BH into HE, so what was credited for it must leave the balance. */
export async function undoSettlement(scope: Scope, userId: number, month: Month): Promise<void> {
  const settlement = await scope.db
    .selectFrom('bank_settlements')
    .select(['id', 'entry_id'])
    .where('user_id', '=', userId)
    .where('month', '=', month)
    .executeTakeFirst();
  if (!settlement) return;
  await deleteRecord(scope, 'bank_settlements', settlement.id);
  if (settlement.entry_id) await deleteRecord(scope, 'bank_entries', settlement.entry_id);
}
