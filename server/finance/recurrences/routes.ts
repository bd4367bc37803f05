import { recurrences } from '@shared/api/finance/recurrences';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { createRecurrence, deleteRecurrence, updateRecurrence } from './changes';
import { listRecurrences, readRecurrence } from './queries';

export const routes = [
  route(recurrences.list, (context) => listRecurrences(context, context.query)),

  route(recurrences.show, (context) => readRecurrence(context, context.params.id)),

  route(recurrences.create, async (context) =>
    readRecurrence(context, await createRecurrence(context, context.body)),
  ),

  route(recurrences.update, async (context) => {
    await updateRecurrence(context, context.params.id, context.body);
    return readRecurrence(context, context.params.id);
  }),

  route(recurrences.remove, async (context) => {
    await deleteRecurrence(context, context.params.id);
    return REMOVED;
  }),
];
