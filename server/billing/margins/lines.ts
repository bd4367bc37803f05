// The lines that revenue comes from: those of live invoices, and those of the drafts. Nothing is priced here.
import type { RevenueSource } from '@shared/api/billing/margins';
import { feeOf, pricesFor } from '@shared/domain/billing/prices';
import { monthOf, shiftMonth, type Day, type DayRange } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import type { Scope } from '../../core/scope';
import type { NamedContract } from '../../work/contracts/named';
import { feeWords, loadContractParts } from '../drafts/contract-part';
import { periodOf, type DraftLine, type Period } from '../drafts/period';
import type { FullDraft } from '../drafts/queries';
import type { Spending } from './work';

export interface RevenueLine extends Omit<RevenueSource, 'share'> {
  contract_id?: number | null;
  cycle_from?: Day | null;
  hours_key?: string | null;
  expense_id?: number | null;
  project_id?: number | null;
}

/** Those from the days' months, and the fees of the cycles that reach into them. */
export async function invoicedLines(
  { db }: Scope,
  days: DayRange,
  contracts: NamedContract[],
  spending: Spending[],
): Promise<RevenueLine[]> {
  const [first, last] = [monthOf(days.from), monthOf(days.to)];
  const earliestCycle = contracts.reduce((day, contract) => {
    const { from } = cycleAt(contract, days.from);
    return from < day ? from : day;
  }, days.from);
  const live = await db
    .selectFrom('invoices')
    .select(['id', 'number'])
    .where('cancelled_at', 'is', null)
    .where('month', '>=', monthOf(earliestCycle))
    .execute();
  const invoiceOf = new Map<number | null, RevenueLine['invoice']>(
    live.map((invoice) => [invoice.id, invoice]),
  );
  const priced = await db
    .selectFrom('invoice_lines as lines')
    .innerJoin('invoices', 'invoices.id', 'lines.invoice_id')
    .selectAll('lines')
    .select('invoices.client_id')
    .where('lines.kind', 'in', ['fee', 'overage', 'hours'])
    .where('lines.month', '<=', last)
    .where((eb) =>
      eb('lines.month', '>=', first).or(
        eb('lines.kind', '=', 'fee').and('lines.cycle_from', '>=', earliestCycle),
      ),
    )
    .execute();
  // An invoice freezes its typed lines and expenses, and only they know their project.
  const typed = await db
    .selectFrom('typed_lines')
    .selectAll()
    .where('month', '>=', first)
    .where('month', '<=', last)
    .execute();
  return [
    ...priced,
    ...typed.map((line) => ({ ...line, kind: 'other' as const })),
    ...spending.map((expense) => ({ ...expense, kind: 'expense' as const, expense_id: expense.id })),
  ].flatMap((line) => {
    const invoice = invoiceOf.get(line.invoice_id);
    return invoice ? { ...line, billed: true, invoice } : [];
  });
}

/** A draft has a long cycle's unbilled overage in one line. What the month before already had belongs to that one. */
async function byMonthOfOverage(scope: Scope, period: Period, line: DraftLine): Promise<DraftLine[]> {
  const { kind, month, cycle_from, hours_key } = line;
  if (kind !== 'overage' || monthOf(cycle_from ?? '') >= month) return [line];
  const before = await periodOf(scope, shiftMonth(month, -1), period.clientId);
  const earlier = (await loadContractParts(scope, before))
    .flatMap(({ lines }) => lines)
    .find((other) => other.kind === kind && other.hours_key === hours_key);
  if (!earlier) return [line];
  const rest = line.amount - earlier.amount;
  return [...(await byMonthOfOverage(scope, before, earlier)), ...(rest ? [{ ...line, amount: rest }] : [])];
}

export async function draftedLines(
  scope: Scope,
  period: Period,
  drafts: FullDraft[],
): Promise<RevenueLine[]> {
  const lines: RevenueLine[] = [];
  for (const { client, lines: own } of drafts) {
    for (const whole of own) {
      for (const line of await byMonthOfOverage(scope, { ...period, clientId: client.id }, whole))
        lines.push({ ...line, client_id: client.id, billed: false, invoice: null });
    }
  }
  return lines;
}

/** The fee of a cycle that was under way in the first billed month counts as already billed, and pays for its hours here too. */
export const feesBilledBefore = ({ days }: Period, contracts: NamedContract[]): RevenueLine[] =>
  contracts.flatMap((contract) => {
    const cycle = cycleAt(contract, days.from);
    const prices = pricesFor(contract.prices, cycle);
    if (!prices || cycle.from >= days.from) return [];
    return {
      kind: 'fee',
      description: feeWords(contract, cycle, false),
      client_id: contract.client_id,
      contract_id: contract.id,
      cycle_from: cycle.from,
      month: monthOf(cycle.from),
      amount: feeOf(cycle, prices.fee),
      billed: true,
      invoice: null,
    };
  });
