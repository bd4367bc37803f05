import { writes } from '@shared/api/platform/writes';
import { outcomeOf } from '../../http/idempotency';
import { route } from '../../http/route';
import { prepareSteps, runSteps } from './steps';

export const routes = [
  route(writes.together, {
    prepare: (context) => prepareSteps({ ...context, body: undefined }, context.body.steps),
    handle: async (context, steps) => ({ replies: await runSteps({ ...context, body: undefined }, steps) }),
  }),

  route(writes.outcome, async (context) => {
    const outcome = await outcomeOf(context, context.actor.id, context.body.key);
    return { stored: outcome !== null, reply: outcome?.reply ?? null };
  }),
];
