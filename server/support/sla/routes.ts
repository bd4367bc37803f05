import { slaPolicies } from '@shared/api/support/sla';
import { REMOVED } from '../../core/present';
import { deleteRecord } from '../../core/records';
import { route } from '../../http/route';
import { createPolicy, updatePolicy } from './changes';
import { listPolicies, readPolicy } from './queries';

export const routes = [
  route(slaPolicies.list, (context) => listPolicies(context, context.query)),

  route(slaPolicies.show, (context) => readPolicy(context, context.params.id)),

  route(slaPolicies.create, async (context) =>
    readPolicy(context, await createPolicy(context, context.body)),
  ),

  route(slaPolicies.update, async (context) => {
    await updatePolicy(context, context.params.id, context.body);
    return readPolicy(context, context.params.id);
  }),

  route(slaPolicies.remove, async (context) => {
    await deleteRecord(context, 'sla_policies', context.params.id);
    return REMOVED;
  }),
];
