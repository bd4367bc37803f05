import { sql } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { BankRow, hoursBank, WorkedDay } from '@shared/api/work/hours-bank';
import {
  monthOf,
  monthRange,
  monthsOf,
  shiftMonth,
  type DayRange,
  type Month,
} from '@shared/domain/calendar';
import { balanceAt } from '@shared/domain/hours-bank';
import { sumOf } from '@shared/domain/rows';
import { fold, matchesSearch } from '@shared/domain/search';
import { dayOf } from '@shared/domain/time';
import type { DayKind, WorkDay } from '@shared/domain/work-policy';
import type { SignedInScope } from '../../core/scope';
import { allOf } from '../../db/lists';
import { cutsADay, matchesFilters, periodOf, sliceInPeriod, sliceSums, type Period } from '../ledger/filters';
import { visiblePeople, type Person } from '../calendar/people';
import { loadCalendar, type Calendar } from '../calendar/queries';
import { assertRange, isAccountable, loadWorkedDays } from '../ledger/worked-days';
import { loadMovements, type BankMovement } from './movements';

type BankQuery = Partial<Query<typeof hoursBank.list>>;
export type FullBankRow = BankRow & { detail: object };

const MAX_YEARS = 10;

type DayHours = Pick<WorkedDay, 'day' | 'time_total' | 'time_over' | 'time_extra' | 'night'> & {
  night_extra: number;
};

const matchingSlices = (scope: SignedInScope, query: BankQuery, period: Period) =>
  scope.db
    .selectFrom('activity_slices')
    .where(allOf([matchesFilters(scope, 'activity_slices', query), sliceInPeriod(period, scope.zone)]));

/** The same sums as the activity list's, by day, under `USER MONTH`. */
async function sumByDay(
  scope: SignedInScope,
  query: BankQuery,
  period: Period,
): Promise<Map<string, DayHours[]>> {
  const sums = sliceSums(period, scope.zone);
  const rows = await matchingSlices(scope, query, period)
    .select(['user_id', 'day'])
    .select([
      sums.time_total.as('time_total'),
      sums.time_over.as('time_over'),
      sums.time_extra.as('time_extra'),
      sql<number>`sum(night)`.as('night'),
      sql<number>`sum(night_extra)`.as('night_extra'),
    ])
    .groupBy(['user_id', 'day'])
    .execute();
  return Map.groupBy(rows, ({ user_id, day }) => `${user_id} ${monthOf(day)}`);
}

/**
 * An open end reaches as far as there are hours, and always includes the current month. It goes at most a year
 * ahead and `MAX_YEARS` back, so that one hour with a mistyped year cannot make the period too long.
 */
async function daysOfPeriod(scope: SignedInScope, query: BankQuery, period: Period): Promise<DayRange> {
  const { now, zone } = scope;
  const [from, to] = [period.start, period.end && period.end - 1].map((instant) =>
    instant === undefined ? undefined : dayOf(instant, zone),
  );
  async function farthestMonth(start: Month, reach: number): Promise<Month> {
    const [first = start, last = start] = [start, shiftMonth(start, reach)].toSorted();
    const slice = await matchingSlices(scope, query, period)
      .select('day')
      .where('day', '>=', monthRange(first).from)
      .where('day', '<=', monthRange(last).to)
      .orderBy('day', reach > 0 ? 'desc' : 'asc')
      .limit(1)
      .executeTakeFirst();
    return slice ? monthOf(slice.day) : start;
  }
  const today = dayOf(now, zone);
  const end = to ?? monthRange(await farthestMonth(monthOf(from && from > today ? from : today), 12)).to;
  if (from) return { from, to: end };
  const firstMonth = await farthestMonth(monthOf(end), 1 - MAX_YEARS * 12);
  return { from: monthRange(to || firstMonth < monthOf(today) ? firstMonth : monthOf(today)).from, to: end };
}

/** `hours` are those that pass the filters, while `days` and the balance are the person's whole. */
function figuresOf(
  lastDay: WorkDay,
  days: WorkedDay[],
  hours: DayHours[],
  movements: BankMovement[],
): Omit<FullBankRow, 'user_id' | 'user' | 'month'> {
  const month = monthOf(lastDay.day);
  const validMonths = lastDay.policy.bank_months;
  const { balance, overdue, expiring } = balanceAt(month, movements, validMonths);
  const kinds = new Map(days.map(({ day, kind }) => [day, kind]));
  const extraOn = (kind: DayKind): number =>
    sumOf(hours, ({ day, time_extra }) => (kinds.get(day) === kind ? time_extra : 0));
  const moved = (source: BankMovement['source']): number =>
    sumOf(movements, (movement) =>
      movement.source === source && movement.month === month ? movement.seconds : 0,
    );
  const time_over = sumOf(hours, (day) => day.time_over);
  const time_compensed = sumOf(days, (day) => day.time_compensed);
  return {
    time_total: sumOf(hours, (day) => day.time_total),
    time_over,
    time_extra: sumOf(hours, (day) => day.time_extra),
    time_compensed,
    time_compensable: balance,
    detail: {
      has_bank: lastDay.hasBank,
      closed: days.every((day) => day.locked),
      expected: sumOf(days, (day) => day.expected),
      short: sumOf(days, (day) => day.short),
      extra_business: extraOn('business'),
      extra_saturday: extraOn('saturday'),
      extra_rest: extraOn('rest'),
      night: sumOf(hours, (day) => day.night),
      night_extra: sumOf(hours, (day) => day.night_extra),
      entries: moved('entry'),
      outside: moved('overtime') + moved('compensation') - (time_over - time_compensed),
      previous_balance: balanceAt(shiftMonth(month, -1), movements, validMonths).balance,
      overdue,
      expiring,
    },
  };
}

/** The last month whose hours are overdue for everyone from the month before the range on, under any of their policies. */
function agedMonth(calendar: Calendar, people: Person[], range: DayRange): Month {
  const lastDays = monthsOf(range).map((month) => monthRange(month).to);
  const terms = people.flatMap(({ id }) => lastDays.map((day) => calendar(id, day).policy.bank_months));
  return shiftMonth(monthOf(range.from), -1 - Math.max(0, ...new Set(terms)));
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
  const range = await daysOfPeriod(scope, query, period);
  assertRange('timestamp_end', range, MAX_YEARS);
  const visible = await visiblePeople(scope, { userIds: [query.user_id], teamIds: [query.team_id] });
  const people = visible.filter(({ name }) => matchesSearch(name, query.search ?? ''));
  const calendar = await loadCalendar(scope, people, { ...range, to: monthRange(monthOf(range.to)).to });
  const workedDays = await loadWorkedDays(scope, people, range, calendar);
  const movementsOf = await loadMovements(scope, people, {
    aged: agedMonth(calendar, people, range),
    through: monthOf(range.to),
  });
  const isAboutSomeWork =
    typeof query.billable === 'number' ||
    Boolean(
      query.client_id ??
      query.project_id ??
      query.ticket_id ??
      query.contract_id ??
      query.type_id ??
      query.without,
    );
  // Whole days of all work, the usual case, are added up in `workedDays` already.
  const isPartial = isAboutSomeWork || [period.start, period.end].some((end) => cutsADay(end, scope.zone));
  const partialHours = isPartial ? await sumByDay(scope, query, period) : null;

  const rows = people.flatMap((person) =>
    [...Map.groupBy(workedDays(person.id), ({ day }) => monthOf(day))].flatMap(([month, days]) => {
      const hours = partialHours
        ? (partialHours.get(`${person.id} ${month}`) ?? [])
        : days.filter((day) => day.time_total > 0).map((day) => ({ ...day, ...day.detail }));
      const lastDay = calendar(person.id, monthRange(month).to);
      const bank = figuresOf(lastDay, days, hours, movementsOf(person.id));
      const hasBankToShow = bank.time_compensable !== 0 || bank.detail.entries !== 0;
      if (hours.length === 0 && (isAboutSomeWork || !(hasBankToShow || isAccountable(person, days))))
        return [];
      return {
        user_id: person.id,
        user: { id: person.id, name: person.name },
        month,
        ...bank,
      };
    }),
  );
  return sortRows(rows, query.sort);
}
