// The hours and expenses of some months, each with the place where it counts.
import { sql } from 'kysely';
import type { MarginGroup } from '@shared/api/billing/margins';
import { priceOfTime } from '@shared/domain/billing/prices';
import { apportion } from '@shared/domain/billing/shares';
import type { DayRange, Month } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { joinedExpenses } from '../../work/expenses/filters';
import { contractOf } from '../../work/ledger/charging';

/** Where a figure counts in each grouping. An id is `NONE` when there is no such thing. */
export type Place = Record<`${MarginGroup}_id`, number>;

export const placeOf = ({ client_id, contract_id, project_id, user_id }: Place): Place => ({
  client_id,
  contract_id,
  project_id,
  user_id,
});

interface SummedSlices extends Place {
  month: Month;
  /** Of hourly work that is on a live invoice. Otherwise both are 0. */
  invoice_id: number;
  hourly_rate: number;
  hourly_cost: number | null;
  seconds: number;
  charged: number;
  billable: number;
}

export interface Work extends SummedSlices {
  /** Null when the person had no cost on those days. */
  labor: number | null;
}

/** A person's month is costed once and then divided, so that every grouping adds up to the same cents. */
function withLabor(rows: SummedSlices[]): Work[] {
  const months = Map.groupBy(rows, ({ user_id, month, hourly_cost }) => `${user_id} ${month} ${hourly_cost}`);
  const laborOf = new Map(
    [...months.values()].flatMap((own) => {
      const { hourly_cost } = own[0]!;
      if (hourly_cost === null) return [];
      const cents = priceOfTime(
        sumOf(own, ({ seconds }) => seconds),
        hourly_cost,
      );
      return apportion(cents, own, ({ seconds }) => seconds);
    }),
  );
  return rows.map((row) => ({ ...row, labor: row.hourly_cost === null ? null : (laborOf.get(row) ?? 0) }));
}

/** The order is the same on both databases, since it decides who gets an odd cent. */
export async function loadWork({ db }: Scope, { from, to }: DayRange): Promise<Work[]> {
  const { rows } = await sql<SummedSlices>`
    select substr(slices.day, 1, 7) as month, coalesce(slices.client_id, 0) as client_id,
      coalesce(slices.contract_id, 0) as contract_id, coalesce(slices.project_id, 0) as project_id, slices.user_id,
      case when slices.rate_id is null then 0 else slices.invoice_id end as invoice_id,
      coalesce(rates.hourly_rate, 0) as hourly_rate,
      (select hourly_cost from hourly_costs where user_id = slices.user_id and starts_on <= slices.day
        order by starts_on desc limit 1) as hourly_cost,
      sum(slices.seconds) as seconds, sum(slices.seconds + slices.adjustment) as charged,
      sum(case when slices.contract_id is not null then slices.seconds when slices.client_id is null then 0
        else slices.seconds * (select billable from activities where id = slices.activity_id) end) as billable
    from activity_slices as slices left join hourly_rates as rates on rates.id = slices.rate_id
    where slices.day between ${from} and ${to}
    group by 1, 2, 3, 4, 5, 6, 7, 8 order by 1, 2, 3, 4, 5, 6, 7, min(slices.day)`.execute(db);
  return withLabor(rows);
}

export interface Spending extends Place {
  id: number;
  month: Month;
  amount: number;
  description: string;
  invoice_id: number | null;
}

/** The contract that an hour of the same work would count toward on that day. */
const EXPENSE_CONTRACT = contractOf({
  activity_id: sql.ref('expenses.activity_id'),
  billable: sql.lit(1),
  client_id: sql.ref('clients.id'),
  project_id: sql.ref('expenses.project_id'),
  ticket_id: sql.ref('expenses.ticket_id'),
  day: sql.ref('expenses.day'),
});

export const loadSpending = (scope: Scope, { from, to }: DayRange): Promise<Spending[]> =>
  joinedExpenses(scope)
    .select([
      'expenses.id',
      'expenses.user_id',
      'expenses.amount',
      'expenses.description',
      'expenses.invoice_id',
    ])
    .select([
      sql<Month>`substr(expenses.day, 1, 7)`.as('month'),
      sql<number>`coalesce(clients.id, 0)`.as('client_id'),
      sql<number>`coalesce(${EXPENSE_CONTRACT}, 0)`.as('contract_id'),
      sql<number>`coalesce(expenses.project_id, 0)`.as('project_id'),
    ])
    .where('expenses.day', '>=', from)
    .where('expenses.day', '<=', to)
    .execute();
