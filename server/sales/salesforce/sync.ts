import { setImmediate as breathe } from 'node:timers/promises';
import type { Tally } from '@shared/api/sales/salesforce';
import type { App } from '../../core/app';
import { Refusal } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { inBatches } from '../../db/bulk';
import { loadDifferences } from '../sales/deals';
import { applyBatch, count, note } from './batch';
import { clientStep } from './clients';
import { markGoneDeals } from './deals';
import { moveMark, unreadCondition } from './marks';
import { opportunityStep } from './opportunities';
import { connect, type Org } from './org';
import { activeRun, advanceRun, claimRun, INTERRUPTED, type Run } from './runs';
import { saleStep } from './sales';
import { requireSettings, type SalesforceSettings } from './settings';
import type { Step } from './step';
import { idOf, instantAt } from './values';

/** Records to a transaction: few enough that nobody's own write waits for long. */
const BATCH = 100;

interface Sync {
  app: App;
  run: Run;
  org: Org;
  settings: SalesforceSettings;
  stopping: AbortSignal;
}

function selection(step: Pick<Step<unknown>, 'fields' | 'object'>, settings: SalesforceSettings): string {
  const fields = new Set(['Id', 'Name', 'SystemModstamp', ...step.fields(settings)]);
  return `SELECT ${[...fields].join(', ')} FROM ${step.object}`;
}

async function runStep<Snapshot>(
  { app, run, org, settings, stopping }: Sync,
  step: Step<Snapshot>,
): Promise<Tally> {
  const { kind } = step;
  const actor = { id: run.user_id, name: run.user_name, client_id: null, role_permissions: [] };
  const write = <T>(
    progress: { processed: number; total: number },
    work: (scope: SignedInScope) => Promise<T>,
  ): Promise<T> =>
    app.write(async (scope) => {
      await advanceRun(scope, run.id, { step: kind, ...progress });
      return work({ ...scope, actor });
    }, actor);

  const reader = await app.read();
  const conditions = [step.condition, await unreadCondition(reader, kind, settings)].filter(Boolean);
  const where = conditions.length > 0 ? ` WHERE ${conditions.join(' AND ')}` : '';
  const tally: Tally = { kind, created: 0, updated: 0, unchanged: 0, skipped: 0, notes: [], more_notes: 0 };
  const progress = { processed: 0, total: 0 };
  const retryIds: string[] = [];
  let newest = 0;

  for await (const page of org.pages(`${selection(step, settings)}${where} ORDER BY SystemModstamp, Id`)) {
    progress.total = page.totalSize;
    for (const batch of inBatches(page.records, BATCH)) {
      stopping.throwIfAborted();
      const records = (await step.complete?.(org, batch)) ?? batch;
      progress.processed += records.length;
      for (const applied of await write(progress, (scope) => applyBatch(scope, step, settings, records))) {
        count(tally, applied);
        if (applied.retry) retryIds.push(idOf(applied.record));
        else newest = Math.max(newest, instantAt(applied.record, 'SystemModstamp') ?? 0);
      }
      // SQLite never yields by itself, and requests are waiting.
      await breathe();
    }
  }
  // By Salesforce's clock, but never past our start: a late page may hold a newer change than an early one missed.
  const until = Math.min(newest, reader.now);
  if (until > 0) await write(progress, (scope) => moveMark(scope, kind, settings, { until, retryIds }));
  return tally;
}

/** Ends by naming every sale that differs from its deal. */
async function runSales(sync: Sync): Promise<Tally> {
  const { app, run, org } = sync;
  const tally = await runStep(sync, saleStep);
  const won = await org.all('SELECT Id FROM Opportunity WHERE IsWon = true');
  await app.write(async (scope) => {
    await advanceRun(scope, run.id, { step: 'sales' });
    await markGoneDeals(scope, won);
  });
  for (const { title, difference } of (await loadDifferences(await app.read())).values())
    note(tally, { name: title, reason: difference, skipped: false });
  return tally;
}

async function runSteps(app: App, run: Run, stopping: AbortSignal): Promise<Tally[]> {
  const settings = await requireSettings(await app.read());
  const sync = { app, run, settings, stopping, org: connect(app, settings, stopping) };
  const summary = [await runStep(sync, clientStep)];
  if (run.kind !== 'clients') summary.push(await runStep(sync, opportunityStep));
  if (run.kind === 'sales') summary.push(await runSales(sync));
  return summary;
}

function describeFailure(app: App, error: unknown): string {
  if (error instanceof Refusal) return error.message;
  app.services.log.error({ err: error }, 'Salesforce synchronisation failed');
  return 'A sincronização parou por um erro do servidor.';
}

export async function runQueuedSync(app: App, stopping: AbortSignal): Promise<void> {
  if ((await activeRun(await app.read()))?.state !== 'queued') return;
  const run = await app.write(claimRun);
  if (!run) return;
  try {
    const summary = JSON.stringify(await runSteps(app, run, stopping));
    await app.write((scope) => advanceRun(scope, run.id, { state: 'done', active: null, summary }));
  } catch (failure) {
    const cause = stopping.aborted ? INTERRUPTED : describeFailure(app, failure);
    await app.write(async (scope) => {
      const kept = (await activeRun(scope))?.processed
        ? ' O que já foi copiado ficou salvo, e não será duplicado.'
        : '';
      await advanceRun(scope, run.id, { state: 'failed', active: null, error: cause + kept });
    });
  }
}

/** Asks for every field that a run reads, so that a missing one shows now. Returns the stages in use. */
export async function tryOrg(org: Org, settings: SalesforceSettings): Promise<string[]> {
  for (const step of [clientStep, opportunityStep]) await org.all(`${selection(step, settings)} LIMIT 1`);
  const stages = await org.all('SELECT StageName FROM Opportunity GROUP BY StageName');
  return stages.map(({ StageName }) => String(StageName));
}
