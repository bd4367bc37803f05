// Each day's calendar beside its hours. The bank, the closing, the reports and the dashboard all read this.
import { sql } from 'kysely';
import type { FullWorkedDay, WorkedDay } from '@shared/api/work/hours-bank';
import { addDays, daysOf, type DayRange } from '@shared/domain/calendar';
import { attendanceOn, debitedShortfall } from '@shared/domain/hours-bank';
import { idsOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadFrozen } from './frozen';
import type { Person } from '../calendar/people';
import { loadCalendar, type Calendar } from '../calendar/queries';

const NOTHING = {
  seconds: 0,
  covered: 0,
  night: 0,
  bank: 0,
  extra: 0,
  night_extra: 0,
  carried: 0,
  carried_bank: 0,
  carried_extra: 0,
  overlapping: 0,
};

/** Every day of a range is worked out for every person, so a range has a limit. */
export function assertRange(field: string, { from, to }: DayRange, maxYears: number): void {
  if (to < from) throw invalid(field, 'O fim do período não pode ser antes do início');
  if (to >= `${Number(from.slice(0, 4)) + maxYears}${from.slice(4)}`) {
    throw invalid(field, `Escolha um período de até ${maxYears === 1 ? 'um ano' : `${maxYears} anos`}`);
  }
}

/** Whether a person belongs in a report on these days, even with nothing logged. */
export const isAccountable = (person: Person, days: WorkedDay[]): boolean =>
  days.some((day) => day.time_total > 0 || day.absences.length > 0) ||
  (person.keepsTime &&
    person.active === 1 &&
    days.some((day) => day.scheduled > 0 && day.day >= (person.hired_on ?? person.created_on)));

export async function loadWorkedDays(
  scope: Scope,
  people: Person[],
  range: DayRange,
  loadedCalendar?: Calendar,
): Promise<(userId: number) => FullWorkedDay[]> {
  const ids = idsOf(people);
  const calendar = loadedCalendar ?? (await loadCalendar(scope, people, range));
  const { isFrozen } = await loadFrozen(scope, ids);
  // The last day's shift may end on the day after it.
  const dayAfter = addDays(range.to, 1);
  const rows = await scope.db
    .selectFrom('activity_slices')
    .select(['user_id', 'day'])
    .select(
      (Object.keys(NOTHING) as (keyof typeof NOTHING)[]).map((figure) =>
        sql<number>`sum(${sql.ref(figure)})`.as(figure),
      ),
    )
    .where(isAmong('user_id', ids))
    .where('day', '>=', range.from)
    .where('day', '<=', dayAfter)
    .groupBy(['user_id', 'day'])
    .execute();
  const sums = new Map(rows.map((row) => [`${row.user_id} ${row.day}`, row]));
  const today = dayOf(scope.now, scope.zone);
  const days = daysOf(range);

  return (userId) =>
    days.map((day, index) => {
      const workDay = calendar(userId, day);
      const { policy } = workDay;
      const sum = sums.get(`${userId} ${day}`) ?? NOTHING;
      const next = sums.get(`${userId} ${days[index + 1] ?? dayAfter}`) ?? NOTHING;
      const { worked, expected, short, compensed } =
        workDay.closed ?? attendanceOn(workDay, sum.covered - sum.carried + next.carried, today);
      return {
        day,
        kind: workDay.kind,
        holiday: workDay.holiday,
        scheduled: workDay.scheduled,
        expected,
        absences: workDay.absences,
        commercial_start: policy.commercial_start,
        commercial_end: policy.commercial_end,
        tolerance: policy.tolerance,
        bank_cap: policy.bank_cap,
        in_bank: workDay.inBank,
        locked: isFrozen(userId, day),
        time_total: sum.seconds,
        time_over: sum.bank,
        time_extra: sum.extra,
        time_compensed: compensed,
        covered: sum.covered,
        night: sum.night,
        short,
        missing: short > 0 && worked === 0,
        overlaps: sum.overlapping > 0,
        detail: {
          worked,
          carried: sum.carried,
          carried_over: sum.carried_bank,
          carried_extra: sum.carried_extra,
          night_extra: sum.night_extra,
          debited: debitedShortfall(workDay, short),
          has_bank: workDay.hasBank,
          tracked: workDay.tracked,
        },
      };
    });
}
