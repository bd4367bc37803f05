// What contracts put in a draft: each cycle's fee and overage, less what live invoices billed.
import { sql } from 'kysely';
import type { Blocker, Warning } from '@shared/api/billing/drafts';
import type { Balance } from '@shared/api/billing/figures';
import { feeOf, priceOfTime, pricesFor } from '@shared/domain/billing/prices';
import { addDays, formatDay, formatDays, monthOf, type Day, type DayRange } from '@shared/domain/calendar';
import { lengthOf, type Cycle } from '@shared/domain/contract-cycle';
import type { Scope } from '../../core/scope';
import { withBalances, withSpent, type CycleBalance } from '../../work/contracts/usage';
import { loadContracts, type NamedContract } from '../../work/contracts/named';
import { presentBalance } from '../covered/balances';
import { cycleKey } from '../covered/keys';
import { readjustmentDue } from '../prices/readjustments';
import { draftLine, isUnbilled, ofPeriodClient, type DraftLine, type Period } from './period';

export interface ContractPart {
  clientId: number;
  lines: DraftLine[];
  balances: (Balance & { counted: DayRange })[];
  blockers: Blocker[];
  warnings: Warning[];
}

interface Billed {
  /** Cents. Null while no live invoice has the cycle's fee. */
  fee: number | null;
  /** Seconds. */
  overage: number;
}

async function loadBilled({ db }: Scope, period: Period): Promise<Map<string, Billed>> {
  const rows = await db
    .selectFrom('invoice_lines as lines')
    .innerJoin('invoices', 'invoices.id', 'lines.invoice_id')
    .select([
      'lines.contract_id',
      'lines.cycle_from',
      sql<number | null>`sum(case when lines.kind = 'fee' then lines.amount end)`.as('fee'),
      sql<number>`coalesce(sum(case when lines.kind = 'overage' then lines.seconds end), 0)`.as('overage'),
    ])
    .where('lines.contract_id', 'is not', null)
    .where('invoices.cancelled_at', 'is', null)
    .where(ofPeriodClient(period, 'invoices.client_id'))
    .groupBy(['lines.contract_id', 'lines.cycle_from'])
    .execute();
  return new Map(rows.map((row) => [cycleKey(row.contract_id, row.cycle_from ?? ''), row]));
}

/** By contract, the first day with hours that no invoice covers. */
async function loadFirstUnbilled({ db }: Scope, period: Period): Promise<Map<number | null, Day>> {
  const rows = await db
    .selectFrom('activity_slices as slices')
    .select(['slices.contract_id', sql<Day>`min(slices.day)`.as('day')])
    .where(isUnbilled(period))
    // By client first, or SQLite would go through every contract's hours to save a sort.
    .groupBy(['slices.client_id', 'slices.contract_id'])
    .execute();
  return new Map(rows.map(({ contract_id, day }) => [contract_id, day]));
}

/** By contract: the overage that a cycle already had before the first billed month, which counts as billed. */
async function loadOverageBefore(
  scope: Scope,
  { days }: Period,
  contracts: (NamedContract & { balances: CycleBalance[] })[],
): Promise<Map<number, number>> {
  const straddling = contracts.flatMap(({ id, balances: [first] }) =>
    first && first.from < days.from && first.overage > 0
      ? { ...first, contractId: id, to: addDays(days.from, -1) }
      : [],
  );
  const counted = await withSpent(scope, straddling);
  return new Map(
    counted.map(({ contractId, spent, quota, carried }) => [
      contractId,
      Math.max(0, spent - quota - carried),
    ]),
  );
}

export function feeWords(contract: NamedContract, cycle: Cycle, isRest: boolean): string {
  const share = cycle.short ? ` (${lengthOf(cycle)} de ${cycle.wholeDays} dias)` : '';
  return `${isRest ? 'Complemento do contrato' : 'Contrato'} ${contract.name}, ${formatDays(cycle)}${share}`;
}

function linesOf(period: Period, contract: NamedContract, cycle: CycleBalance, billed: Billed): DraftLine[] {
  const prices = pricesFor(contract.prices, cycle);
  if (!prices) return [];
  const { overage_rate: rate, tax_profile_id } = prices;
  const ofCycle = {
    contract_id: contract.id,
    cycle_from: cycle.from,
    hours_key: cycleKey(contract.id, cycle.from),
    tax_profile_id,
  };
  const lines: DraftLine[] = [];
  // A short cycle that was billed, and then lengthened, owes the rest of its fee.
  const amount = feeOf(cycle, prices.fee) - (billed.fee ?? 0);
  if (cycle.from >= period.days.from && (billed.fee === null || amount > 0)) {
    const description = feeWords(contract, cycle, billed.fee !== null);
    lines.push(
      draftLine(period, { ...ofCycle, kind: 'fee', description, month: monthOf(cycle.from), amount }),
    );
  }
  const seconds = cycle.overage - billed.overage;
  if (seconds > 0) {
    const description = `Horas excedentes do contrato ${contract.name}, ${formatDays(cycle)}`;
    const month = monthOf(cycle.counted.to);
    lines.push(
      draftLine(period, {
        ...ofCycle,
        kind: 'overage',
        description,
        month,
        seconds,
        rate,
        amount: priceOfTime(seconds, rate),
      }),
    );
  }
  return lines;
}

function noticesOf(
  { days }: Period,
  contract: NamedContract,
  cycles: CycleBalance[],
): Pick<ContractPart, 'blockers' | 'warnings'> {
  const { id: contract_id, name } = contract;
  const unpriced = cycles.find((cycle) => !pricesFor(contract.prices, cycle));
  const due = readjustmentDue(contract);
  const noPrices = (cycle: DayRange): Blocker => ({
    code: 'no_prices',
    message: `O contrato ${name} não tem preços para o ciclo de ${formatDays(cycle)}.`,
    contract_id,
    starts_on: cycle.from,
  });
  const readjust = (starts_on: Day): Warning => ({
    code: 'readjustment_due',
    message: `Os preços do contrato ${name} têm um ano ou mais em ${formatDay(starts_on)}, e podem ser reajustados.`,
    contract_id,
    starts_on,
  });
  const isInForce = monthOf(contract.finish_date) >= monthOf(days.to);
  return {
    blockers: unpriced ? [noPrices(unpriced)] : [],
    warnings: due && due <= days.to && isInForce ? [readjust(due)] : [],
  };
}

/** One part for each contract. */
export async function loadContractParts(scope: Scope, period: Period): Promise<ContractPart[]> {
  const { clientId, days, month } = period;
  if (days.to < days.from) return [];
  const contracts = await withBalances(scope, await loadContracts(scope, clientId, days), days, days.to);
  const billedOf = await loadBilled(scope, period);
  const overageBefore = await loadOverageBefore(scope, period, contracts);
  const firstUnbilled = await loadFirstUnbilled(scope, period);
  return contracts.map((contract) => {
    const lines = contract.balances.flatMap((cycle) => {
      const { fee = null, overage = 0 } = billedOf.get(cycleKey(contract.id, cycle.from)) ?? {};
      const before = cycle.from < days.from ? (overageBefore.get(contract.id) ?? 0) : 0;
      return linesOf(period, contract, cycle, { fee, overage: overage + before });
    });
    const shown = contract.balances.filter(
      ({ from, to }) =>
        monthOf(to) >= month ||
        to >= (firstUnbilled.get(contract.id) ?? '9') ||
        lines.some(({ cycle_from }) => cycle_from === from),
    );
    return {
      clientId: contract.client_id,
      lines,
      balances: shown.map((cycle) => ({ ...presentBalance(contract, cycle), counted: cycle.counted })),
      ...noticesOf(period, contract, contract.balances),
    };
  });
}
