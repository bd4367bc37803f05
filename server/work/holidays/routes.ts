import { holidays } from '@shared/api/work/holidays';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { applyHoliday } from './changes';
import { holidaysOf, listHolidays, readHoliday } from './queries';

export const routes = [
  route(holidays.ofYear, async (context) =>
    paginateAll(await holidaysOf(context, context.query.year), context.query),
  ),

  route(holidays.list, (context) => listHolidays(context, context.query)),

  route(holidays.show, (context) => readHoliday(context, context.params.id)),

  route(holidays.create, async (context) => {
    const holiday = await insertRecord(context, 'holidays', context.body);
    await applyHoliday(context, holiday);
    return readHoliday(context, holiday.id);
  }),

  route(holidays.update, async (context) => {
    const before = await lockRecord(context, 'holidays', context.params.id);
    const after = await updateRecord(context, 'holidays', before.id, context.body);
    await applyHoliday(context, before);
    await applyHoliday(context, after);
    return readHoliday(context, after.id);
  }),

  route(holidays.remove, async (context) => {
    await applyHoliday(context, await deleteRecord(context, 'holidays', context.params.id));
    return REMOVED;
  }),
];
