import { hourlyCosts } from '@shared/api/billing/costs';
import { REMOVED } from '../../core/present';
import { deleteRecord } from '../../core/records';
import { route } from '../../http/route';
import { createCost, updateCost } from './changes';
import { listCosts, listMissingCosts, readCost } from './queries';

export const routes = [
  route(hourlyCosts.list, (context) => listCosts(context, context.query)),

  route(hourlyCosts.missing, async (context) => ({ data: await listMissingCosts(context) })),

  route(hourlyCosts.show, (context) => readCost(context, context.params.id)),

  route(hourlyCosts.create, async (context) => readCost(context, await createCost(context, context.body))),

  route(hourlyCosts.update, async (context) => {
    await updateCost(context, context.params.id, context.body);
    return readCost(context, context.params.id);
  }),

  route(hourlyCosts.remove, async (context) => {
    await deleteRecord(context, 'hourly_costs', context.params.id);
    return REMOVED;
  }),
];
