import { contractPrices, type ContractPrice } from '@shared/api/billing/prices';
import type { Body } from '@shared/api/core/endpoint';
import { AS_WORKED } from '@shared/domain/billing/charged-time';
import { formatDay, formatDays, type Day } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import { differences } from '../../core/audit';
import { present, presentStamps } from '../../core/present';
import { deleteRecord, insertRecord, updateRecord, type Row } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { invoicedCycles } from '../../work/contracts/settled';
import { INVOICED } from '../../work/ledger/invoiced';
import { lockAllHours, type AllHoursLock } from '../../work/ledger/locks';
import { reweighContract } from '../../work/ledger/recompute';
import { readTerms, type StoredTerms } from '../../work/ledger/terms';
import { readReference } from '../settings/queries';

type SentPrices = Body<typeof contractPrices.create>;

/** A term that was shortened may leave prices after its end, in no cycle. */
export const firstDayUnder = (terms: StoredTerms, { starts_on }: { starts_on: Day }): Day =>
  starts_on > terms.finish_date ? starts_on : cycleAt(terms, starts_on).from;

export async function listPrices(scope: Scope, contractId: number): Promise<ContractPrice[]> {
  const terms = await readTerms(scope, contractId);
  const lastInvoiced = (await invoicedCycles(scope, contractId)).at(-1)?.from ?? '';
  const prices: ContractPrice[] = [];
  for (const row of terms.prices) {
    const cycle_from = firstDayUnder(terms, row);
    prices.push(
      present(contractPrices.create.response, row, {
        cycle_from,
        tax_profile: await readReference(scope, 'tax_profiles', row.tax_profile_id),
        invoiced: cycle_from <= lastInvoiced,
        ...presentStamps(row, scope.zone),
      }),
    );
  }
  return prices;
}

export const readPrices = async (scope: Scope, contractId: number, id: number): Promise<ContractPrice> =>
  found((await listPrices(scope, contractId)).find((prices) => prices.id === id));

/** The cycles before an invoiced one keep their prices too, since they decide what was carried into it. */
async function assertAfterInvoices(
  scope: Scope,
  terms: StoredTerms,
  prices: { starts_on: Day },
): Promise<void> {
  const last = (await invoicedCycles(scope, terms.id)).at(-1);
  if (!last || firstDayUnder(terms, prices) > last.from) return;
  throw conflict(
    `Os preços até o ciclo de ${formatDays(cycleAt(terms, last.from))} contam na fatura nº ${last.number}. ` +
      'Faça os novos valerem de um ciclo posterior, ou cancele a fatura.',
    INVOICED,
  );
}

const withDefaults = (sent: SentPrices) => ({
  starts_on: sent.starts_on,
  fee: sent.fee,
  overage_rate: sent.overage_rate,
  carry_cycles: sent.carry_cycles ?? 0,
  step_minutes: sent.step_minutes ?? AS_WORKED.step_minutes,
  off_hours_percent: sent.off_hours_percent ?? AS_WORKED.off_hours_percent,
  tax_profile_id: sent.tax_profile_id ?? null,
});

const beginningIn = (terms: StoredTerms, sent: { starts_on: Day }): Row<'contract_prices'> | undefined =>
  terms.prices.findLast((prices) => firstDayUnder(terms, prices) === firstDayUnder(terms, sent));

async function writePrices(
  scope: Scope,
  lock: AllHoursLock,
  terms: StoredTerms,
  sent: SentPrices,
  stored: Row<'contract_prices'> | undefined,
): Promise<number> {
  const fields = withDefaults(sent);
  if (stored && Object.keys(differences(stored, fields)).length === 0) return stored.id;
  if (fields.starts_on > terms.finish_date)
    throw invalid('starts_on', `Escolha um dia até o fim do contrato, ${formatDay(terms.finish_date)}`);
  for (const prices of stored ? [stored, fields] : [fields]) await assertAfterInvoices(scope, terms, prices);
  const { id } = stored
    ? await updateRecord(scope, 'contract_prices', stored.id, fields)
    : await insertRecord(scope, 'contract_prices', { contract_id: terms.id, ...fields });
  await reweighContract(scope, lock, terms.id);
  return id;
}

/** They take the place of any that began in the same cycle. */
export const setPrices = (
  scope: Scope,
  lock: AllHoursLock,
  terms: StoredTerms,
  sent: SentPrices,
): Promise<number> => writePrices(scope, lock, terms, sent, beginningIn(terms, sent));

export async function createPrices(scope: Scope, contractId: number, sent: SentPrices): Promise<number> {
  const lock = await lockAllHours(scope);
  return setPrices(scope, lock, await readTerms(scope, contractId), sent);
}

export async function updatePrices(
  scope: Scope,
  contractId: number,
  id: number,
  sent: Partial<SentPrices>,
): Promise<void> {
  const lock = await lockAllHours(scope);
  const terms = await readTerms(scope, contractId);
  const stored = found(terms.prices.find((prices) => prices.id === id));
  const wanted = { ...stored, ...sent };
  if (wanted.starts_on !== stored.starts_on && (beginningIn(terms, wanted) ?? stored) !== stored)
    throw invalid('starts_on', 'Já há preços a partir deste ciclo. Altere-os, ou escolha outro.');
  await writePrices(scope, lock, terms, wanted, stored);
}

export async function deletePrices(scope: Scope, contractId: number, id: number): Promise<void> {
  const lock = await lockAllHours(scope);
  const terms = await readTerms(scope, contractId);
  await assertAfterInvoices(scope, terms, found(terms.prices.find((prices) => prices.id === id)));
  await deleteRecord(scope, 'contract_prices', id);
  await reweighContract(scope, lock, terms.id);
}
