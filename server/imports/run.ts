// Takes one queued import to its end, in whichever server process claims it first.
import type { App } from '../core/app';
import { permissionsOf } from '../core/grants';
import { findRecord } from '../core/records';
import { conflict, forbidden, found, InvalidInput, Refusal } from '../core/refusals';
import type { Actor, Scope } from '../core/scope';
import { explainFailure } from '../core/startup-error';
import type { Task } from '../core/tasks';
import { faultOf } from '../db/faults';
import { assertMayImport } from './planning/access';
import { advance } from './changes';
import { publish, stage } from './engine';
import { sourceOf } from './queries';
import { runningHere, type Run } from './running';

export const INTERRUPTED = 'O servidor parou durante a importação. Nada foi importado.';
const UNEXPECTED = 'Erro inesperado no servidor. Nada foi importado.';

const BEAT_MS = 1000;
/** Of the progress bar. Storing takes the rest. */
const READING_SHARE = 40;

/** As they are now: their role may have changed since they confirmed. */
async function actorOf({ db }: Scope, userId: number | null): Promise<Actor> {
  const user = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select(['users.id', 'users.name', 'users.client_id', 'roles.slug', 'roles.permissions'])
    .where('users.id', '=', userId ?? 0)
    .where('users.active', '=', 1)
    .executeTakeFirst();
  if (!user) throw forbidden();
  return { id: user.id, name: user.name, client_id: user.client_id, role_permissions: permissionsOf(user) };
}

async function work(app: App, id: number, report: (progress: number) => void): Promise<void> {
  const reach = (progress: number): void => report(Math.min(99, Math.round(progress)));
  const reader = await app.read();
  const row = found(await findRecord(reader, 'imports', id));
  const actor = await actorOf(reader, row.user_id);
  const source = await sourceOf(reader, row);
  assertMayImport({ ...reader, actor }, row.kind, source.settings);
  const planner = await stage(source, reader.zone, (rows) =>
    reach(READING_SHARE * Math.min(1, rows / row.total_rows)),
  );
  reach(READING_SHARE);
  await app.write(
    (scope) => publish(scope, row, planner, (share) => reach(READING_SHARE + share * (100 - READING_SHARE))),
    actor,
  );
}

export const storeImport: Task<number, void> = { name: 'import', run: work };

/** Shows the other processes the progress, and learns of a cancellation made through them. Returns how to stop. */
function startBeating(app: App, id: number, run: Run): () => Promise<void> {
  let beat: Promise<void> | null = null;
  const timer = setInterval(() => {
    beat ??= app
      .write(async (scope) => {
        if (!(await advance(scope, id, ['running'], { progress: run.progress }))) run.cancellation.abort();
      })
      .catch((error: unknown) =>
        app.services.log.warn({ err: error }, 'could not note the progress of an import'),
      )
      .finally(() => (beat = null));
  }, BEAT_MS);
  return async () => {
    clearInterval(timer);
    await beat;
  };
}

export async function runImport(app: App, id: number, stopping: AbortSignal): Promise<void> {
  if (!(await app.write((scope) => advance(scope, id, ['queued'], { status: 'running' })))) return;
  const run = { progress: 0, cancellation: new AbortController() };
  runningHere(app).set(id, run);
  const stopBeating = startBeating(app, id, run);
  try {
    await app.threads.run(storeImport, id, {
      signal: AbortSignal.any([stopping, run.cancellation.signal]),
      isHeavy: true,
      onProgress: (progress) => (run.progress = progress),
    });
  } catch (thrown) {
    if (run.cancellation.signal.aborted) return;
    const error = stopping.aborted ? conflict(INTERRUPTED) : thrown;
    const explained =
      error instanceof Refusal || error instanceof InvalidInput || faultOf(error)?.kind === 'disk-full';
    if (!explained) app.services.log.error({ err: error }, 'import failed');
    await app.write((scope) =>
      advance(scope, id, ['running'], {
        status: 'failed',
        error: explained ? explainFailure(error) : UNEXPECTED,
      }),
    );
  } finally {
    await stopBeating();
    runningHere(app).delete(id);
  }
}
