import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { applyCalendar } from '../ledger/recompute';

/** Call it with each version of a changed holiday: the old and the new. */
export async function applyHoliday(scope: Scope, { day, yearly }: Row<'holidays'>): Promise<void> {
  await applyCalendar(scope, { from: day, ...(yearly ? { yearly: true } : { to: day }) });
}
