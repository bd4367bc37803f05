import { DAY, HOUR } from '@shared/domain/time';
import type { App } from '../core/app';
import type { Job } from '../core/jobs';
import { advance, dropFile } from './changes';

/** Seconds without a sign of life after which a running import's process is taken for dead. */
const SILENCE = 30;

async function runQueue(app: App, stopping: AbortSignal): Promise<void> {
  const { db, now } = await app.read();
  const waiting = await db
    .selectFrom('imports')
    .select(['id', 'status', 'updated_at'])
    .where('status', 'in', ['queued', 'running'])
    .orderBy('id')
    .execute();
  if (waiting.length === 0) return;
  const { INTERRUPTED, runImport } = await import('./run');
  for (const { id, status, updated_at } of waiting) {
    if (stopping.aborted) return;
    if (status === 'queued') await runImport(app, id, stopping);
    else if (updated_at < now - SILENCE)
      await app.write((scope) => advance(scope, id, ['running'], { status: 'failed', error: INTERRUPTED }));
  }
}

const sweepFiles = (app: App): Promise<void> =>
  app.write(async (scope) => {
    const stale = await scope.db
      .selectFrom('imports')
      .select(['id', 'file_id', 'status'])
      .where('status', 'in', ['draft', 'failed', 'cancelled'])
      .where('file_id', 'is not', null)
      .where('updated_at', '<', scope.now - DAY)
      .forUpdate()
      .execute();
    for (const row of stale) {
      await dropFile(scope, row);
      if (row.status === 'draft') await scope.db.deleteFrom('imports').where('id', '=', row.id).execute();
    }
  });

export const jobs: Job[] = [
  { name: 'imports', everySeconds: SILENCE, run: runQueue },
  { name: 'import-files', everySeconds: HOUR, run: sweepFiles },
];
