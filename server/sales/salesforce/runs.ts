// The life of a run. It is a row, so that every server process sees the same one.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import { STILL_RUNNING, SYNC_KINDS, type SyncKind, type Tally } from '@shared/api/sales/salesforce';
import { MINUTE } from '@shared/domain/time';
import { claim } from '../../core/claims';
import type { Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Actor, Scope } from '../../core/scope';
import type { SalesforceRunColumns } from '../../db/tables/sales';
import { syncFailure } from './org';
import { requireSettings } from './settings';

export type Run = Row<'salesforce_runs'>;

export const SYNC_JOB = 'salesforce';
export const INTERRUPTED = 'A sincronização foi interrompida, porque o servidor parou.';

/** A run silent for this long died with its process. */
const SILENCE = 5 * MINUTE;
/** Well within what clients and proxies wait for a reply. */
const WAIT_SECONDS = 25;
const POLL_MS = 100;
const KEPT_RUNS = 20;

export const activeRun = ({ db }: Scope): Promise<Run | undefined> =>
  db.selectFrom('salesforce_runs').selectAll().where('active', '=', 1).executeTakeFirst();

/** Queues a run, or joins the one of the same kind that is under way. Returns its id. */
export async function startRun(scope: Scope, kind: SyncKind, user: Actor): Promise<number> {
  const { db, now } = scope;
  await requireSettings(scope);
  const silent = { active: 1, alive_at: { below: now - SILENCE } } as const;
  await claim(scope, 'salesforce_runs', silent, { state: 'failed', active: null, error: INTERRUPTED });
  const run = await db
    .insertInto('salesforce_runs')
    .values({
      kind,
      state: 'queued',
      active: 1,
      user_id: user.id,
      user_name: user.name,
      alive_at: now,
      step: 'clients',
      processed: 0,
      total: 0,
      summary: '[]',
    })
    // Changes nothing, but returns the run that is in the way.
    .onConflict((taken) => taken.column('active').doUpdateSet({ active: 1 }))
    .returning(['id', 'kind'])
    .executeTakeFirstOrThrow();
  if (run.kind !== kind)
    throw conflict(
      `Já há uma sincronização de ${SYNC_KINDS[run.kind].toLowerCase()} em andamento. Tente de novo quando ela terminar.`,
    );
  await db
    .deleteFrom('salesforce_runs')
    .where(
      'id',
      'not in',
      db.selectFrom('salesforce_runs').select('id').orderBy('id', 'desc').limit(KEPT_RUNS),
    )
    .execute();
  scope.afterCommit(() => scope.services.wakeJob(SYNC_JOB));
  return run.id;
}

export const claimRun = (scope: Scope): Promise<Run | undefined> =>
  claim(scope, 'salesforce_runs', { state: 'queued' }, { state: 'running', alive_at: scope.now });

/** Throws once the run was given up for dead, which rolls back whatever it was still writing. */
export async function advanceRun(
  scope: Scope,
  id: number,
  changes: Updateable<SalesforceRunColumns>,
): Promise<void> {
  if (!(await claim(scope, 'salesforce_runs', { id, state: 'running' }, { ...changes, alive_at: scope.now })))
    throw syncFailure(INTERRUPTED);
}

export async function awaitRun({ db, services }: Scope, id: number): Promise<Tally[]> {
  const deadline = services.clock() + WAIT_SECONDS;
  for (;;) {
    const run = await db
      .selectFrom('salesforce_runs')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (run.state === 'done') return JSON.parse(run.summary) as Tally[];
    if (run.error) throw syncFailure(run.error);
    if (services.clock() >= deadline)
      throw conflict(
        'A sincronização continua no servidor. Sincronize de novo para ver o resultado.',
        STILL_RUNNING,
      );
    await sleep(POLL_MS);
  }
}
