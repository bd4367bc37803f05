import { holidays, type CalendarHoliday, type CompanyHoliday } from '@shared/api/holidays';
import { isDay } from '@shared/domain/calendar';
import { nationalHolidays, optionalHolidays } from '@shared/domain/holidays';
import { inForce } from '@shared/domain/work-policy';
import { presentStamps, REMOVED } from '../../core/present';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  updateRecord,
  type Row,
} from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, paginateAll, refine } from '../../db/lists';
import { route } from '../../http/route';
import { recomputeOpenDays } from '../activities/slices';
import { loadCompanyRules } from '../work-calendar/queries';

const presentHoliday = (row: Row<'holidays'>, zone: string): CompanyHoliday => ({
  id: row.id,
  name: row.name,
  day: row.day,
  yearly: row.yearly,
  ...presentStamps(row, zone),
});

async function apply(scope: Scope, holiday: Row<'holidays'>): Promise<CompanyHoliday> {
  await recomputeOpenDays(scope, {
    from: holiday.day,
    ...(holiday.yearly ? { yearly: true } : { to: holiday.day }),
  });
  return presentHoliday(holiday, scope.zone);
}

async function holidaysOf(scope: Scope, year: number): Promise<CalendarHoliday[]> {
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

export const routes = [
  route(holidays.ofYear, async (context) =>
    paginateAll(await holidaysOf(context, context.query.year), context.query),
  ),

  route(holidays.list, ({ db, query, zone }) => {
    const rows = refine(db.selectFrom('holidays').selectAll(), query, {
      search: ['name'],
      sorts: { day: 'day', name: { text: 'name' }, id: 'id' },
      defaultSort: { key: 'day', direction: 'asc' },
    });
    return paginate(rows, query, (page) => page.map((row) => presentHoliday(row, zone)));
  }),

  route(holidays.show, async (context) =>
    presentHoliday(found(await findRecord(context, 'holidays', context.params.id)), context.zone),
  ),

  route(holidays.create, async (context) =>
    apply(context, await insertRecord(context, 'holidays', context.body)),
  ),

  route(holidays.update, async (context) => {
    const before = await lockRecord(context, 'holidays', context.params.id);
    const after = await updateRecord(context, 'holidays', before.id, context.body);
    await apply(context, before);
    return apply(context, after);
  }),

  route(holidays.remove, async (context) => {
    await apply(context, await deleteRecord(context, 'holidays', context.params.id));
    return REMOVED;
  }),
];
