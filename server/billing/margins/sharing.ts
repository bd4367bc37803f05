// Divides each line of revenue among the months, projects and people that earned it.
import { NONE } from '@shared/api/billing/margins';
import { apportion, spreadOverMonths } from '@shared/domain/billing/shares';
import { monthRange, type Month } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import type { NamedContract } from '../../work/contracts/named';
import { hourlyKey } from '../covered/keys';
import type { HourlySlice } from '../drafts/hourly-part';
import type { RevenueLine } from './lines';
import { placeOf, type Place, type Spending, type Work } from './work';

export interface Earning extends Place {
  month: Month;
  amount: number;
  line: RevenueLine;
}

interface Earners {
  contracts: NamedContract[];
  work: Work[];
  spending: Spending[];
  /** The drafts' hourly work. */
  hourly: HourlySlice[];
}

type Weighed = Place & { weight: number };

export const placeOfSlice = ({ client_id, project_id, user_id }: HourlySlice): Place => ({
  client_id,
  contract_id: NONE,
  project_id: project_id ?? NONE,
  user_id,
});

/** Answers who earned a line in a month, each with a weight. */
function earnersFinder({ work, spending, hourly }: Earners): (line: RevenueLine, month: Month) => Weighed[] {
  const byKey = new Map<string, Map<string, Weighed>>();
  // One entry for each place, so that neither invoicing nor a new cost moves an odd cent.
  function add(key: string, place: Place, weight: number): void {
    const places = byKey.get(key) ?? new Map<string, Weighed>();
    const name = `${place.contract_id} ${place.project_id} ${place.user_id}`;
    byKey.set(key, places.set(name, { ...placeOf(place), weight: weight + (places.get(name)?.weight ?? 0) }));
  }
  for (const row of work) {
    const { month, client_id, contract_id, project_id, invoice_id } = row;
    if (contract_id) add(`contract ${contract_id} ${month}`, row, row.charged);
    if (project_id) add(`project ${client_id} ${project_id} ${month}`, row, row.seconds);
    if (!invoice_id) continue;
    const key = hourlyKey({ day: monthRange(month).from, project_id: project_id || null }, row.hourly_rate);
    add(`invoice ${invoice_id} ${key}`, row, row.seconds);
  }
  for (const slice of hourly.toSorted((a, b) => a.user_id - b.user_id))
    add(`draft ${slice.client_id} ${slice.key}`, placeOfSlice(slice), slice.seconds);
  for (const expense of spending) add(`expense ${expense.id}`, expense, 1);

  function keyOf({ kind, client_id, invoice, hours_key, ...line }: RevenueLine, month: Month): string {
    if (kind === 'expense') return `expense ${line.expense_id}`;
    if (kind === 'other') return `project ${client_id} ${line.project_id} ${month}`;
    if (kind === 'hours')
      return invoice ? `invoice ${invoice.id} ${hours_key}` : `draft ${client_id} ${hours_key}`;
    return `contract ${line.contract_id} ${month}`;
  }
  return (line, month) => [...(byKey.get(keyOf(line, month))?.values() ?? [])];
}

/** A fee pays for its whole cycle. Any other line belongs to its own month. */
function monthsOfLine(line: RevenueLine, contract: NamedContract | undefined): [Month, number][] {
  const cycle = line.kind === 'fee' && contract && line.cycle_from && cycleAt(contract, line.cycle_from);
  return cycle && cycle.from === line.cycle_from
    ? spreadOverMonths(line.amount, cycle)
    : [[line.month, line.amount]];
}

/** What nobody worked for, such as the fee of an idle month, stays with its client and contract. */
export function shareOut(
  lines: RevenueLine[],
  earners: Earners,
  isWanted: (month: Month) => boolean,
): Earning[] {
  const earnersOf = earnersFinder(earners);
  const contractOf = new Map<RevenueLine['contract_id'], NamedContract>(
    earners.contracts.map((each) => [each.id, each]),
  );
  return lines.flatMap((line) => {
    const { client_id, contract_id, project_id } = line;
    const nobody = {
      client_id,
      contract_id: contract_id ?? NONE,
      project_id: project_id ?? NONE,
      user_id: NONE,
    };
    return monthsOfLine(line, contractOf.get(contract_id))
      .filter(([month]) => isWanted(month))
      .flatMap(([month, cents]) => {
        const parts = apportion(cents, earnersOf(line, month), ({ weight }) => weight);
        if (parts.length === 0) return { ...nobody, month, amount: cents, line };
        return parts.map(([place, amount]) => ({ ...placeOf(place), client_id, month, amount, line }));
      });
  });
}
