// A contract's quota and periodicity over time. Its own row is the first entry, and `contract_quotas` has the others.
import type { Body } from '@shared/api/core/endpoint';
import { toSeconds, type ContractHistory, type contracts } from '@shared/api/work/contracts';
import { formatDays } from '@shared/domain/calendar';
import {
  cycleAt,
  cycleStartFrom,
  lengthOf,
  type ContractPeriod,
  type Cycle,
} from '@shared/domain/contract-cycle';
import { formatExactly } from '@shared/domain/duration';
import { assertConfirmed } from '../../core/confirmed';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockAllHours } from '../ledger/locks';
import { readTerms, type StoredTerms } from '../ledger/terms';
import { keepingSettledCycles, settledCycles } from './settled';

export async function readHistory(scope: Scope, contractId: number): Promise<ContractHistory> {
  const terms = await readTerms(scope, contractId);
  return {
    opening: terms.opening,
    changes: terms.changes.map(({ id, starts_on, period, quota }) => ({ id, starts_on, period, quota })),
    settled_through: (await settledCycles(scope, terms)).at(-1)?.to ?? null,
  };
}

/** Corrects the entry that takes effect with the cycle, or adds one. Call it within `keepingSettledCycles`. */
export async function writeEntry(
  scope: Scope,
  terms: StoredTerms,
  cycle: Cycle,
  { quota = cycle.agreed, period = cycle.period }: { quota?: number; period?: ContractPeriod },
): Promise<void> {
  const keepsPeriod = period === cycle.period;
  if (keepsPeriod && quota === cycle.agreed) return;
  const entry = terms.changes.findLast(({ starts_on }) => cycleStartFrom(terms, starts_on) === cycle.from);
  const starts_on = cycle.from;
  if (entry) {
    await updateRecord(
      scope,
      'contract_quotas',
      entry.id,
      keepsPeriod ? { quota } : { quota, period, starts_on },
    );
  } else if (starts_on === terms.start_date) {
    await updateRecord(
      scope,
      'contracts',
      terms.id,
      keepsPeriod ? { quota } : { quota, period, period_since: null },
    );
  } else {
    const change = { starts_on, quota, period: keepsPeriod ? null : period };
    await insertRecord(scope, 'contract_quotas', { contract_id: terms.id, ...change });
  }
}

/** Another start date moves the cycles, so each quota that began with one goes to the nearest new start. */
export async function keepQuotasWithCycles(scope: Scope, before: StoredTerms): Promise<void> {
  const after = await readTerms(scope, before.id);
  const taken = new Set(before.changes.map(({ starts_on }) => starts_on));
  for (const { id, period, starts_on: day } of before.changes) {
    if (period || day <= after.start_date || cycleStartFrom(before, day) !== day) continue;
    const { from, to } = cycleAt(after, day);
    const isNearer = lengthOf({ from, to: day }) <= lengthOf({ from: day, to });
    if (!isNearer && to === after.finish_date) continue;
    const starts_on = isNearer && from > after.start_date ? from : cycleStartFrom(after, day);
    if (!starts_on || taken.has(starts_on)) continue;
    taken.add(starts_on);
    await updateRecord(scope, 'contract_quotas', id, { starts_on });
  }
}

export async function saveEntry(
  scope: Scope,
  contractId: number,
  { starts_on, hours_qty, period, confirmed }: Body<typeof contracts.saveEntry>,
): Promise<void> {
  await keepingSettledCycles(scope, await lockAllHours(scope), contractId, async (terms) => {
    const { start_date: from, finish_date: to } = terms;
    if (starts_on < from || starts_on > to)
      throw invalid('starts_on', `Escolha um dia do contrato, que vai de ${formatDays({ from, to })}`);
    const cycle = cycleAt(terms, starts_on);
    assertConfirmed(confirmed, [
      { name: 'quota', label: 'Horas do ciclo', value: cycle.agreed, format: formatExactly },
    ]);
    await writeEntry(scope, terms, cycle, { quota: toSeconds(hours_qty), period });
  });
}

export async function removeEntry(scope: Scope, contractId: number, entryId: number): Promise<void> {
  await keepingSettledCycles(scope, await lockAllHours(scope), contractId, async ({ changes }) => {
    await deleteRecord(scope, 'contract_quotas', found(changes.find(({ id }) => id === entryId)).id);
  });
}
