import { sql } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { BankRow, hoursBank, WorkedDay } from '@shared/api/hours-bank';
import { monthOf, monthRange, shiftMonth, type DayRange, type Month } from '@shared/domain/calendar';
import { balanceAt } from '@shared/domain/hours-bank';
import { fold, matchesSearch } from '@shared/domain/search';
import { dayOf } from '@shared/domain/time';
import { DEFAULT_POLICY, inForce, type DayKind } from '@shared/domain/work-policy';
import type { SignedInScope } from '../../core/scope';
import { allOf } from '../../db/lists';
import { matchesFilters, periodOf, sliceInPeriod, sliceSums, type Period } from '../activities/filters';
import { visiblePeople, type Person } from '../work-calendar/people';
import { loadCompanyRules } from '../work-calendar/queries';
import { assertRange, isAccountable, loadWorkedDays, sumOf } from '../work-calendar/worked-days';
import { loadMovements, type BankMovement } from './movements';

type BankQuery = Query<typeof hoursBank.list>;
export type FullBankRow = Required<BankRow>;

const MAX_YEARS = 10;
const NO_HOURS = { time_total: 0, time_over: 0, time_extra: 0 };

/** The same sums as the activity list's, by user and month. */
function sumByMonth(scope: SignedInScope, query: BankQuery, period: Period) {
  const sums = sliceSums(period, scope.zone);
  const month = sql<Month>`substr(day, 1, 7)`;
  return scope.db
    .selectFrom('activity_slices')
    .select(['user_id', month.as('month')])
    .select([
      sums.time_total.as('time_total'),
      sums.time_over.as('time_over'),
      sums.time_extra.as('time_extra'),
    ])
    .where(allOf([matchesFilters(scope, 'activity_slices', query), sliceInPeriod(period, scope.zone)]))
    .groupBy(['user_id', month])
    .execute();
}

/** An open end reaches as far as there are hours, and always includes the current month. */
function daysOfPeriod(
  { now, zone }: SignedInScope,
  { start, end }: Period,
  monthsWithHours: Month[],
): DayRange {
  const [from, to] = [start, end && end - 1].map((instant) =>
    instant === undefined ? undefined : dayOf(instant, zone),
  );
  const months = [...monthsWithHours, monthOf(from ?? to ?? dayOf(now, zone))];
  if (!to) months.push(monthOf(dayOf(now, zone)));
  months.sort();
  return { from: from ?? `${months[0]}-01`, to: to ?? monthRange(months.at(-1) ?? '').to };
}

function detailOf(
  person: Person,
  month: Month,
  days: WorkedDay[],
  movements: BankMovement[],
  validMonths: number,
): Pick<FullBankRow, 'time_compensed' | 'time_compensable' | 'detail'> {
  const { balance, overdue, expiring } = balanceAt(month, movements, validMonths);
  const extraOn = (kind: DayKind): number => sumOf(days, (day) => (day.kind === kind ? day.time_extra : 0));
  return {
    time_compensed: sumOf(days, (day) => day.time_compensed),
    time_compensable: balance,
    detail: {
      has_bank: person.has_bank === 1,
      closed: days.every((day) => day.locked),
      expected: sumOf(days, (day) => day.expected),
      short: sumOf(days, (day) => day.short),
      extra_business: extraOn('business'),
      extra_saturday: extraOn('saturday'),
      extra_rest: extraOn('rest'),
      night: sumOf(days, (day) => day.night),
      entries: sumOf(movements, (movement) =>
        movement.source === 'entry' && movement.month === month ? movement.seconds : 0,
      ),
      previous_balance: balanceAt(shiftMonth(month, -1), movements, validMonths).balance,
      overdue,
      expiring,
    },
  };
}

function sortRows(rows: FullBankRow[], sort: BankQuery['sort']): FullBankRow[] {
  const { key, direction } = sort ?? { key: 'month', direction: 'desc' };
  const valueOf = (row: FullBankRow): string | number =>
    key === 'user' ? fold(row.user.name) : row[key === 'timestamp_start' ? 'month' : key];
  const sign = direction === 'asc' ? 1 : -1;
  return rows.toSorted((a, b) => sign * (Number(valueOf(a) > valueOf(b)) - Number(valueOf(a) < valueOf(b))));
}

export async function bankRows(scope: SignedInScope, query: BankQuery): Promise<FullBankRow[]> {
  const period = periodOf(query, scope.zone);
  const sums = await sumByMonth(scope, query, period);
  const range = daysOfPeriod(
    scope,
    period,
    sums.map(({ month }) => month),
  );
  assertRange('timestamp_end', range, MAX_YEARS);
  const sumsOf = new Map(sums.map(({ user_id, month, ...hours }) => [`${user_id} ${month}`, hours]));
  const visible = await visiblePeople(scope, { userIds: [query.user_id], teamIds: [query.team_id] });
  const people = visible.filter(({ name }) => matchesSearch(name, query.search ?? ''));
  const workedDays = await loadWorkedDays(scope, people, range);
  const movementsOf = await loadMovements(scope, people, monthOf(range.to));
  const { policies } = await loadCompanyRules(scope);
  const isAboutSomeWork = Boolean(query.client_id ?? query.project_id ?? query.type_id ?? query.without);

  const rows = people.flatMap((person) =>
    [...Map.groupBy(workedDays(person.id), ({ day }) => monthOf(day))].flatMap(([month, days]) => {
      const hours = sumsOf.get(`${person.id} ${month}`);
      const { bank_months } = inForce(policies, monthRange(month).to) ?? DEFAULT_POLICY;
      const bank = detailOf(person, month, days, movementsOf(person.id), bank_months);
      const hasBankToShow = bank.time_compensable !== 0 || bank.detail.entries !== 0;
      if (!hours && (isAboutSomeWork || !(hasBankToShow || isAccountable(person, days)))) return [];
      return {
        user_id: person.id,
        user: { id: person.id, name: person.name },
        month,
        ...(hours ?? NO_HOURS),
        ...bank,
      };
    }),
  );
  return sortRows(rows, query.sort);
}
