// What the parts of a draft have in common.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Draft } from '@shared/api/billing/drafts';
import {
  monthOf,
  monthRange,
  shiftMonth,
  type Day,
  type DayRange,
  type Month,
} from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { findSettings, requireSettings, type Settings } from '../settings/queries';

const MOST_MONTHS_AHEAD = 60;

/** The drafts being worked out: one client's, or with none every client's. */
export interface Period {
  clientId: number | undefined;
  month: Month;
  /** From the first day billed here to the month's last. For a month before that, `to` comes before `from`. */
  days: DayRange;
  settings: Settings;
}

export async function periodOf(scope: Scope, month: Month, clientId?: number | null): Promise<Period> {
  const settings = await requireSettings(scope);
  if (month > shiftMonth(monthOf(dayOf(scope.now, scope.zone)), MOST_MONTHS_AHEAD))
    throw invalid('month', 'Este mês está a mais de cinco anos de hoje. Confira o ano.');
  return {
    clientId: clientId ?? undefined,
    month,
    days: { from: `${settings.starts_on}-01`, to: monthRange(month).to },
    settings,
  };
}

export async function monthToBill(scope: Scope): Promise<Month | null> {
  const first = (await findSettings(scope))?.starts_on;
  const lastEnded = shiftMonth(monthOf(dayOf(scope.now, scope.zone)), -1);
  return first ? (first > lastEnded ? first : lastEnded) : null;
}

export const ofPeriodClient = ({ clientId }: Period, column: string): Expression<SqlBool> =>
  allOf(equalities({ [column]: clientId }));

/** On `slices`: the clients' hours that no invoice covers, billable or not. */
export const isUnbilled = (period: Period): Expression<SqlBool> =>
  sql`slices.invoice_id is null and slices.client_id is not null
    and slices.day between ${period.days.from} and ${period.days.to} and ${ofPeriodClient(period, 'slices.client_id')}`;

/** A line, with what only the server needs of it. */
export type DraftLine = Draft['lines'][number] & { cycle_from: Day | null; tax_profile_id: number | null };

export const draftLine = (
  { month }: Period,
  line: Pick<DraftLine, 'kind' | 'description' | 'month' | 'amount'> & Partial<DraftLine>,
): DraftLine => ({
  earlier: line.month < month,
  seconds: null,
  rate: null,
  contract_id: null,
  hours_key: null,
  expense_id: null,
  typed_line_id: null,
  project_id: null,
  cycle_from: null,
  tax_profile_id: null,
  ...line,
});
