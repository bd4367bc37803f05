import { absences } from '@shared/api/work/absences';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { route } from '../../http/route';
import { assertHoursAccess } from '../activities/access';
import { assertRange } from '../ledger/worked-days';
import { acceptAbsence, acceptChange, applyAbsence } from './changes';
import { listAbsences, readAbsence } from './queries';

const MAX_YEARS = 2;

export const routes = [
  route(absences.list, (context) => listAbsences(context, context.query)),

  route(absences.show, (context) => readAbsence(context, context.params.id)),

  route(absences.create, async (context) => {
    const { body } = context;
    assertRange('ends_on', { from: body.starts_on, to: body.ends_on }, MAX_YEARS);
    return acceptAbsence(context, await insertRecord(context, 'absences', body));
  }),

  route(absences.update, async (context) => {
    const before = await lockRecord(context, 'absences', context.params.id);
    assertHoursAccess(context, before.user_id);
    const { starts_on: from = before.starts_on, ends_on: to = before.ends_on } = context.body;
    assertRange('ends_on', { from, to }, MAX_YEARS);
    const after = await updateRecord(context, 'absences', before.id, context.body);
    return acceptChange(context, before, after);
  }),

  route(absences.remove, async (context) => {
    const absence = await deleteRecord(context, 'absences', context.params.id);
    assertHoursAccess(context, absence.user_id);
    await applyAbsence(context, absence);
    return REMOVED;
  }),
];
