// Which cycles of a contract may no longer change.
import { pricesFor } from '@shared/domain/billing/prices';
import { formatDays, formatMonth, monthOf, type Day, type Month } from '@shared/domain/calendar';
import { cycleAt, cyclesOf, type Cycle } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { IS_OPEN, loadFrozenOf } from '../ledger/frozen';
import { INVOICED } from '../ledger/invoiced';
import type { AllHoursLock } from '../ledger/locks';
import { reweighContract } from '../ledger/recompute';
import { readTerms, type StoredTerms } from '../ledger/terms';

interface InvoicedCycle {
  from: Day;
  /** Of the invoice. */
  month: Month;
  number: number;
}

/** The cycles whose balance is on a live invoice, oldest first. */
export const invoicedCycles = ({ db }: Scope, contractId: number): Promise<InvoicedCycle[]> =>
  db
    .selectFrom('invoice_cycles')
    .innerJoin('invoices', 'invoices.id', 'invoice_cycles.invoice_id')
    .select(['cycle_from as from', 'month', 'number'])
    .where('contract_id', '=', contractId)
    .where('cancelled_at', 'is', null)
    .orderBy('cycle_from')
    .orderBy('number')
    .execute();

export async function assertNeverInvoiced(scope: Scope, contractId: number): Promise<void> {
  const last = (await invoicedCycles(scope, contractId)).at(-1);
  if (last)
    throw conflict(
      `Este contrato está na fatura nº ${last.number}. Em vez disso, encerre-o pela data de fim.`,
      INVOICED,
    );
}

/** Oldest first: those that have ended, and whose last month is invoiced, or closed for someone who worked in them. */
export async function settledCycles(
  scope: Scope,
  terms: StoredTerms,
): Promise<(Cycle & { invoice?: number })[]> {
  const today = dayOf(scope.now, scope.zone);
  const worked = await scope.db
    .selectFrom('activity_slices')
    .select(['user_id', 'day'])
    .distinct()
    .where('contract_id', '=', terms.id)
    .where((eb) => eb.not(IS_OPEN))
    .execute();
  const { isFrozen } = await loadFrozenOf(scope, worked);
  const invoiced = await invoicedCycles(scope, terms.id);
  const isClosed = ({ from, to }: Cycle): boolean =>
    worked.some(({ user_id, day }) => from <= day && day <= to && isFrozen(user_id, to));
  return cyclesOf(terms, today)
    .map((cycle) => ({ ...cycle, invoice: invoiced.find(({ month }) => month >= monthOf(cycle.to))?.number }))
    .filter((cycle) => cycle.to < today && (cycle.invoice !== undefined || isClosed(cycle)));
}

const changesInvoice = (cycle: Cycle, number: number): Error =>
  conflict(
    `Esta mudança alteraria o ciclo de ${formatDays(cycle)}, que conta na fatura nº ${number}. ` +
      'Faça-a valer de um ciclo posterior, ou cancele a fatura.',
    INVOICED,
  );

/** Invoices know a cycle by its first day. Were that to move, its fee and overage would be billed again. */
async function assertKeepsInvoicedCycles(
  scope: Scope,
  before: StoredTerms,
  after: StoredTerms,
): Promise<void> {
  for (const { from, number } of await invoicedCycles(scope, before.id)) {
    if (from > after.finish_date) continue;
    const [was, is] = [cycleAt(before, from), cycleAt(after, from)];
    const keepsPrices =
      was.from !== from || pricesFor(before.prices, was)?.id === pricesFor(after.prices, is)?.id;
    if (is.from !== from || is.period !== was.period || !keepsPrices) throw changesInvoice(was, number);
  }
}

/**
 * Makes a change, and refuses it if a settled cycle's days or quota came out different.
 * The lock keeps a month from closing, or being invoiced, meanwhile.
 */
export async function keepingSettledCycles(
  scope: Scope,
  lock: AllHoursLock,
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
  if (altered?.invoice) throw changesInvoice(altered, altered.invoice);
  if (altered) {
    throw conflict(
      `Esta mudança alteraria o ciclo de ${formatDays(altered)}, e o mês ${formatMonth(monthOf(altered.to))} já está fechado. ` +
        'Faça-a valer de um ciclo posterior, ou reabra o mês.',
    );
  }
  await assertKeepsInvoicedCycles(scope, before, after);
  // Other boundaries may put a day under other prices.
  await reweighContract(scope, lock, id);
}
