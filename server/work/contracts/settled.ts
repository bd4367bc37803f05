// Which cycles of a contract may no longer change.
import { formatDays, formatMonth, monthOf } from '@shared/domain/calendar';
import { cycleAt, cyclesOf, type Cycle } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { IS_OPEN, loadFrozenOf } from '../ledger/frozen';
import type { AllHoursLock } from '../ledger/locks';
import { readTerms, type StoredTerms } from './usage';

/** Oldest first: those that have ended, and whose last month is closed for someone who worked in them. */
export async function settledCycles(scope: Scope, terms: StoredTerms): Promise<Cycle[]> {
  const today = dayOf(scope.now, scope.zone);
  const worked = await scope.db
    .selectFrom('activity_slices')
    .select(['user_id', 'day'])
    .distinct()
    .where('contract_id', '=', terms.id)
    .where((eb) => eb.not(IS_OPEN))
    .execute();
  const { isFrozen } = await loadFrozenOf(scope, worked);
  return cyclesOf(terms, today).filter(
    ({ from, to }) =>
      to < today && worked.some(({ user_id, day }) => from <= day && day <= to && isFrozen(user_id, to)),
  );
}

/**
 * Makes a change, and refuses it if a settled cycle's days or quota came out different.
 * The lock keeps a month from closing meanwhile.
 */
export async function keepingSettledCycles(
  scope: Scope,
  _lock: AllHoursLock,
  id: number,
  change: (terms: StoredTerms) => Promise<void>,
): Promise<void> {
  const before = await readTerms(scope, id);
  const settled = await settledCycles(scope, before);
  await change(before);
  const after = await readTerms(scope, id);
  const altered = settled.findLast((cycle) => {
    const { from, to, quota } = cycleAt(after, cycle.from);
    return from !== cycle.from || to !== cycle.to || quota !== cycle.quota;
  });
  if (!altered) return;
  throw conflict(
    `Esta mudança alteraria o ciclo de ${formatDays(altered)}, e o mês ${formatMonth(monthOf(altered.to))} já está fechado. ` +
      'Faça-a valer de um ciclo posterior, ou reabra o mês.',
  );
}
