import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { holiday, type holidays, type CalendarHoliday, type CompanyHoliday } from '@shared/api/work/holidays';
import { isDay } from '@shared/domain/calendar';
import { nationalHolidays, optionalHolidays } from '@shared/domain/holidays';
import { inForce } from '@shared/domain/work-policy';
import { present, presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { loadCompanyRules } from '../calendar/queries';

const presentHoliday = (row: Row<'holidays'>, zone: string): CompanyHoliday =>
  present(holiday, row, presentStamps(row, zone));

export const readHoliday = async (scope: Scope, id: number): Promise<CompanyHoliday> =>
  presentHoliday(found(await findRecord(scope, 'holidays', id)), scope.zone);

export function listHolidays(
  { db, zone }: Scope,
  query: Query<typeof holidays.list>,
): Promise<Page<CompanyHoliday>> {
  const rows = refine(db.selectFrom('holidays').selectAll(), query, {
    search: ['name'],
    sorts: { day: 'day', name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'day', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentHoliday(row, zone)));
}

/** National, optional and the company's own, by day. */
export async function holidaysOf(scope: Scope, year: number): Promise<CalendarHoliday[]> {
  const { policies } = await loadCompanyRules(scope);
  const own = await scope.db.selectFrom('holidays').selectAll().execute();
  const all: CalendarHoliday[] = [
    ...nationalHolidays(year).map((holiday) => ({
      ...holiday,
      origin: 'national' as const,
      observed: true,
      holiday_id: null,
    })),
    ...optionalHolidays(year).map(({ day, name, option }) => ({
      day,
      name,
      origin: 'optional' as const,
      observed: inForce(policies, day)?.[option] === 1,
      holiday_id: null,
    })),
    ...own.flatMap(({ id, name, day: first, yearly }) => {
      const day = `${year}${first.slice(4)}`;
      const falls = yearly ? first <= day && isDay(day) : first === day;
      return falls ? { day, name, origin: 'company' as const, observed: true, holiday_id: id } : [];
    }),
  ];
  return all.toSorted((a, b) => a.day.localeCompare(b.day));
}
