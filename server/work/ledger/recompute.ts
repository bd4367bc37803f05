// Brings stored hours in line after a change to something that they depend on. Frozen hours stay as they are.
import type { Day, DayRange } from '@shared/domain/calendar';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { loadFrozen } from './frozen';
import { findLiveInvoice, INVOICED } from './invoiced';
import { lockAllHours, lockHoursOf, type HoursLock } from './locks';
import { reslice, sliceAround } from './slices';

interface Reach extends Partial<DayRange> {
  userId?: number;
  /** Only the days with the month and day of `from`. */
  yearly?: boolean;
}

const userIdsOf = (locks: HoursLock[]): number[] => locks.map(({ userId }) => userId);

/** After a change to the rules, recomputes the days with hours that it may reach. */
export async function recomputeOpenDays(
  scope: Scope,
  { userId, from = '0', to = '9', yearly = false }: Reach,
): Promise<void> {
  const locks = userId ? [await lockHoursOf(scope, userId)] : await lockAllHours(scope);
  const { closedThrough } = await loadFrozen(scope, userIdsOf(locks));
  const daysOf = new Map<HoursLock, Day[]>();
  for (const lock of locks) {
    const rows = await scope.db
      .selectFrom('activity_slices')
      .select('day')
      .distinct()
      .where('user_id', '=', lock.userId)
      .where('day', '>', `${closedThrough(lock.userId) ?? '0'}-99`)
      .where('day', '>=', from)
      .where('day', '<=', to)
      .$if(yearly, (slices) => slices.where('day', 'like', `%${from.slice(4)}`))
      .orderBy('day')
      .execute();
    const days = rows.map(({ day }) => day);
    if (days.length > 0) daysOf.set(lock, days);
  }
  await sliceAround(scope, daysOf);
}

/** After a change to the company's holidays or working policy, which more than hours depend on. */
export async function applyCalendar(scope: Scope, reach: Omit<Reach, 'userId'>): Promise<void> {
  await recomputeOpenDays(scope, reach);
  for (const { calendarChanged } of scope.services.listeners) await calendarChanged?.(scope, reach.from);
}

/** Another time zone moves midnight, so every day is cut anew. */
export async function recomputeInZone(scope: Scope, zone: string): Promise<void> {
  const { db } = scope;
  const locks = await lockAllHours(scope);
  if (await db.selectFrom('closed_months').select('month').limit(1).executeTakeFirst()) {
    throw conflict(
      'O fuso horário não pode mudar depois que um mês foi fechado, pois mudaria as horas dele.',
    );
  }
  const invoice = await findLiveInvoice(scope);
  if (invoice)
    throw conflict(
      `O fuso horário não pode mudar, pois mudaria as horas da fatura nº ${invoice.number}.`,
      INVOICED,
    );
  await db.deleteFrom('activity_slices').execute();
  for (const lock of locks) {
    const own = db.selectFrom('activities').where('user_id', '=', lock.userId);
    await reslice({ ...scope, zone }, lock, await own.select(['started_at', 'ended_at']).execute());
  }
  for (const { calendarChanged } of scope.services.listeners) await calendarChanged?.({ ...scope, zone });
}
