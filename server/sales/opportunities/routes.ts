import { opportunities } from '@shared/api/sales/opportunities';
import { toInstant } from '@shared/domain/time';
import { REMOVED } from '../../core/present';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import { paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { lookupRoute } from '../../platform/lookups/list-route';
import { readBoard } from './board';
import { createOpportunity, deleteOpportunity, updateOpportunity } from './changes';
import { matchesSelection } from './filters';
import { opportunityStatuses } from './lookups';
import { listOpportunities, readOpportunity, readStatusHistory } from './queries';

export const routes = [
  route(opportunities.list, (context) => listOpportunities(context, context.query)),

  route(opportunities.show, (context) => readOpportunity(context, context.params.id)),

  route(opportunities.create, async (context) => {
    const { datetime, ...fields } = context.body;
    const opened_at = toInstant(datetime, context.zone);
    return readOpportunity(context, await createOpportunity(context, { ...fields, opened_at }));
  }),

  route(opportunities.update, async (context) => {
    const { datetime, ...fields } = context.body;
    const opened_at = datetime ? toInstant(datetime, context.zone) : undefined;
    await updateOpportunity(context, context.params.id, { ...fields, opened_at });
    return readOpportunity(context, context.params.id);
  }),

  route(opportunities.remove, async (context) => {
    await deleteOpportunity(context, context.params.id);
    return REMOVED;
  }),

  ...[opportunities.changeStatus, opportunities.putStatus].map((endpoint) =>
    route(endpoint, async (context) => {
      await updateOpportunity(context, context.params.id, context.body);
      return readOpportunity(context, context.params.id);
    }),
  ),

  lookupRoute(opportunities.statuses, opportunityStatuses),

  route(opportunities.history, async (context) => {
    const { id } = found(await findRecord(context, 'opportunities', context.params.id));
    return paginateAll(await readStatusHistory(context, id), context.query);
  }),

  route(opportunities.board, async (context) =>
    paginateAll(await readBoard(context, matchesSelection(context, context.query)), context.query),
  ),
];
