import { hoursBank } from '@shared/api/work/hours-bank';
import { unbankedHours } from '@shared/api/work/unbanked-hours';
import { sumOf } from '@shared/domain/rows';
import { whenSettled } from '../../core/backlog';
import { found } from '../../core/refusals';
import { paginateAll } from '../../db/lists';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { visiblePeople } from '../calendar/people';
import { assertRange, loadWorkedDays } from '../ledger/worked-days';
import { bankRows } from './queries';
import { BANK_COLUMNS } from './sheet';
import { listUnbanked, settleUnbanked } from './unbanked';

export const routes = [
  route(hoursBank.list, {
    async handle(context) {
      const rows = await bankRows(context, context.query);
      const totals = {
        time_total: sumOf(rows, (row) => row.time_total),
        time_over: sumOf(rows, (row) => row.time_over),
        time_extra: sumOf(rows, (row) => row.time_extra),
        time_compensed: sumOf(rows, (row) => row.time_compensed),
      };
      return { ...paginateAll(rows, context.query), totals };
    },
    export: whenSettled(async (context, format) =>
      sheetFile(format, {
        title: 'Banco de Horas',
        columns: BANK_COLUMNS,
        batches: [await bankRows(context, context.query)],
      }),
    ),
  }),

  route(hoursBank.days, async (context) => {
    const { query, actor } = context;
    const userId = query.user_id ?? actor.id;
    assertHoursAccess(context, userId);
    assertRange('to', query, 1);
    const person = found((await visiblePeople(context, { userIds: [userId] }))[0]);
    return {
      user: { id: person.id, name: person.name },
      data: (await loadWorkedDays(context, [person], query))(person.id),
    };
  }),

  route(unbankedHours.list, (context) => listUnbanked(context, context.query)),

  route(unbankedHours.settle, async (context) => {
    await settleUnbanked(context, context.body);
    return { message: 'Horas acertadas' };
  }),
];
