import { LIMITS } from '@shared/api/core/limits';
import { salesforce, salesforceSync, SYNCED, type SyncKind } from '@shared/api/sales/salesforce';
import { can, type Scope } from '../../core/scope';
import { route, type Route } from '../../http/route';
import { connect } from './org';
import { activeRun, awaitRun, startRun } from './runs';
import { presentSettings, requireSettings, saveSettings } from './settings';
import { tryOrg } from './sync';

const LIST = { clients: 'clients.index', opportunities: 'opportunities.index', sales: 'sale.index' } as const;

/** The specification has no call for sales, so there they come with the opportunities. */
const reach = (scope: Scope, kind: SyncKind): SyncKind =>
  kind === 'opportunities' && scope.services.specOnly && can(scope, salesforceSync.sales.access)
    ? 'sales'
    : kind;

const syncRoute = (kind: SyncKind): Route =>
  route(salesforceSync[kind], {
    prepare: async (context) =>
      awaitRun(context, await context.write((scope) => startRun(scope, reach(context, kind), context.actor))),
    handle: (context, summary) => ({
      message: SYNCED[kind],
      summary: summary.filter((tally) => tally.kind === kind || can(context, LIST[tally.kind])),
    }),
  });

export const routes = [
  syncRoute('clients'),
  syncRoute('opportunities'),
  syncRoute('sales'),

  route(salesforce.settings, presentSettings),

  route(salesforce.saveSettings, async (context) => {
    await saveSettings(context, context.body);
    return presentSettings(context);
  }),

  route(salesforce.test, {
    runs: 'here',
    async handle(context) {
      const settings = await requireSettings(context);
      // The cause must arrive before the caller stops waiting.
      const org = connect(context, settings, AbortSignal.timeout(LIMITS.requestTimeoutMs / 2));
      return { message: 'A conexão com o Salesforce funciona.', stages: await tryOrg(org, settings) };
    },
  }),

  route(salesforce.progress, async (context) => {
    const run = await activeRun(context);
    return { run: run ? { step: run.step, processed: run.processed, total: run.total } : null };
  }),
];
