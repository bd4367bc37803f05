import { ALWAYS, workPolicies } from '@shared/api/work/work-policies';
import { REMOVED } from '../../core/present';
import { deleteRecord, findRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import { route } from '../../http/route';
import { applyCalendar } from '../ledger/recompute';
import { applyPolicy, changeTimeZone } from './changes';
import { listPolicies, presentPolicy } from './queries';

export const routes = [
  route(workPolicies.list, (context) => listPolicies(context, context.query)),

  route(workPolicies.show, async (context) =>
    presentPolicy(found(await findRecord(context, 'work_policies', context.params.id)), context.zone),
  ),

  route(workPolicies.create, async (context) =>
    applyPolicy(context, await insertRecord(context, 'work_policies', context.body)),
  ),

  route(workPolicies.update, async (context) => {
    const before = await lockRecord(context, 'work_policies', context.params.id);
    return applyPolicy(
      context,
      await updateRecord(context, 'work_policies', before.id, context.body),
      before,
    );
  }),

  route(workPolicies.remove, async (context) => {
    const { starts_on } = await deleteRecord(context, 'work_policies', context.params.id);
    if (starts_on === ALWAYS) throw conflict('A primeira jornada não pode ser removida, apenas alterada.');
    await applyCalendar(context, { from: starts_on });
    return REMOVED;
  }),

  route(workPolicies.setTimeZone, async (context) => {
    await changeTimeZone(context, context.body.time_zone);
    return { message: 'Fuso horário alterado' };
  }),
];
