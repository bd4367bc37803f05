import type { Body } from '@shared/api/core/endpoint';
import { REPEATED_FIELDS, type recurrences } from '@shared/api/finance/recurrences';
import { addDays, addMonths, monthOf, monthRange, shiftMonth, type Day } from '@shared/domain/calendar';
import { dueDates } from '@shared/domain/recurrence';
import { dayOf } from '@shared/domain/time';
import {
  deleteRecord,
  insertRecord,
  lockRecord,
  updateRecord,
  type LockedRow,
  type Row,
} from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import {
  assertOneParty,
  createTransaction,
  deleteTransaction,
  updateTransaction,
} from '../transactions/changes';

/** As far as the cash flow looks by default. */
const MONTHS_AHEAD = 3;

const todayOf = ({ now, zone }: Scope): Day => dayOf(now, zone);

const unsettledFrom = ({ db }: Scope, id: number, day: Day): Promise<Row<'transactions'>[]> =>
  db
    .selectFrom('transactions')
    .selectAll()
    .where('recurrence_id', '=', id)
    .where('settled', '=', 0)
    .where('due_date', '>=', day)
    .orderBy('id')
    .forUpdate()
    .execute();

/** `made` only counts, so a transaction that someone removed is not made again. */
export async function makeDue(scope: Scope, recurrence: LockedRow<'recurrences'>): Promise<void> {
  const { id, kind, description, amount, account_id, category_id, client_id, provider_id, ends_on } =
    recurrence;
  const horizon = monthRange(shiftMonth(monthOf(todayOf(scope)), MONTHS_AHEAD)).to;
  const days = dueDates(recurrence, ends_on && ends_on < horizon ? ends_on : horizon, recurrence.made);
  if (days.length === 0) return;
  // One that was paid ahead outlives an end date, which may be lifted later.
  const kept = await scope.db
    .selectFrom('transactions')
    .select('due_date')
    .where('recurrence_id', '=', id)
    .execute();
  const entry = {
    kind,
    description,
    amount,
    account_id,
    category_id,
    client_id,
    provider_id,
    recurrence_id: id,
  };
  for (const due_date of days) {
    if (!kept.some((other) => other.due_date === due_date))
      await createTransaction(scope, { ...entry, due_date });
  }
  await setMade(scope, id, recurrence.made + days.length);
}

const setMade = ({ db }: Scope, id: number, made: number): Promise<unknown> =>
  db.updateTable('recurrences').set({ made }).where('id', '=', id).execute();

function assertSound(recurrence: Row<'recurrences'>): void {
  assertOneParty(recurrence);
  if (recurrence.ends_on && recurrence.ends_on < recurrence.starts_on)
    throw invalid('ends_on', 'O fim não pode vir antes do primeiro vencimento');
}

export async function createRecurrence(scope: Scope, sent: Body<typeof recurrences.create>): Promise<number> {
  if (sent.starts_on < addMonths(todayOf(scope), -12))
    throw invalid('starts_on', 'O primeiro vencimento pode ser de até um ano atrás');
  const recurrence = await insertRecord(scope, 'recurrences', sent);
  assertSound(recurrence);
  await makeDue(scope, recurrence);
  return recurrence.id;
}

/** A change reaches what is unsettled and due from today on, except a value that someone set in one transaction. */
export async function updateRecurrence(
  scope: Scope,
  id: number,
  sent: Body<typeof recurrences.update>,
): Promise<void> {
  const before = await lockRecord(scope, 'recurrences', id);
  for (const field of ['kind', 'frequency', 'starts_on'] as const) {
    if ((sent[field] ?? before[field]) !== before[field])
      throw invalid(field, 'Isto não pode mudar. Encerre esta recorrência e crie outra.');
  }
  const after = await updateRecord(scope, 'recurrences', id, sent);
  assertSound(after);
  if (after.ends_on && after.ends_on !== before.ends_on) {
    for (const entry of await unsettledFrom(scope, id, addDays(after.ends_on, 1)))
      await deleteTransaction(scope, entry.id);
    await setMade(scope, id, Math.min(after.made, dueDates(after, after.ends_on).length));
  }
  for (const entry of await unsettledFrom(scope, id, todayOf(scope))) {
    const following = REPEATED_FIELDS.filter((field) => entry[field] === before[field]);
    await updateTransaction(
      scope,
      entry.id,
      Object.fromEntries(following.map((field) => [field, after[field]])),
    );
  }
  await makeDue(scope, await lockRecord(scope, 'recurrences', id));
}

/** What is already due, or has a settlement, stays. */
export async function deleteRecurrence(scope: Scope, id: number): Promise<void> {
  await lockRecord(scope, 'recurrences', id);
  for (const entry of await unsettledFrom(scope, id, addDays(todayOf(scope), 1)))
    await deleteTransaction(scope, entry.id);
  await deleteRecord(scope, 'recurrences', id);
}
