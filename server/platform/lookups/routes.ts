import { lookups } from '@shared/api/platform/lookups';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { addRow, changeRow, removeRow, reorderRows } from './changes';
import { describeList, presentRow } from './queries';
import { listNamed, LOOKUP_LISTS } from './registry';

export const routes = [
  route(lookups.list, async ({ db }) => ({
    data: await Promise.all(LOOKUP_LISTS.map((list) => describeList(db, list))),
  })),

  route(lookups.create, async (context) => {
    const list = listNamed(context.params.list);
    return presentRow(list, await addRow(context, list, context.body));
  }),

  route(lookups.update, async (context) => {
    const list = listNamed(context.params.list);
    return presentRow(list, await changeRow(context, list, context.params.id, context.body));
  }),

  route(lookups.reorder, async (context) => {
    await reorderRows(context, listNamed(context.params.list), context.body.ids);
    return { message: 'Ordem atualizada' };
  }),

  route(lookups.remove, async (context) => {
    await removeRow(context, listNamed(context.params.list), context.params.id);
    return REMOVED;
  }),
];
