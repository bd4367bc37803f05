import { contracts } from '@shared/api/work/contracts';
import { REMOVED } from '../../core/present';
import { forbidden } from '../../core/refusals';
import { can } from '../../core/scope';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { createContract, deleteContract, updateContract } from './changes';
import { listChargedWork, listCycles } from './cycles';
import { readHistory, removeEntry, saveEntry } from './history';
import { contractTypes } from './lookups';
import { listContracts, readContract } from './queries';

export const routes = [
  route(contracts.list, (context) => {
    if (!context.query.client_id && !can(context, 'contracts.index')) throw forbidden();
    return listContracts(context, context.query);
  }),

  route(contracts.show, (context) => readContract(context, context.params.id)),

  route(contracts.cycles, async (context) => ({ data: await listCycles(context, context.params.id) })),

  route(contracts.hours, (context) => listChargedWork(context, context.params.id, context.query)),

  route(contracts.history, (context) => readHistory(context, context.params.id)),

  route(contracts.saveEntry, async (context) => {
    await saveEntry(context, context.params.id, context.body);
    return readHistory(context, context.params.id);
  }),

  route(contracts.removeEntry, async (context) => {
    await removeEntry(context, context.params.id, context.params.entryId);
    return REMOVED;
  }),

  route(contracts.create, {
    handle: async (context) => readContract(context, await createContract(context, context.body)),
    reread: (context, { id }) => readContract(context, id),
  }),

  route(contracts.update, {
    async handle(context) {
      await updateContract(context, context.params.id, context.body);
      return readContract(context, context.params.id);
    },
    reread: (context, { id }) => readContract(context, id),
  }),

  route(contracts.remove, async (context) => {
    await deleteContract(context, context.params.id);
    return REMOVED;
  }),

  lookupRoute(contracts.types, contractTypes),
];
