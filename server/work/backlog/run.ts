import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { App } from '../../core/app';
import { hasBacklog } from '../../core/backlog';
import type { Row } from '../../core/records';
import type { Chore, Scope, Step } from '../../core/scope';
import { readSetting } from '../../core/settings';
import { lockAllHours } from '../ledger/locks';

/** Other writes wait for this, and for the step that is under way when it is up. */
const BATCH_MS = 30;
/** On PostgreSQL the next batch could take the locks again before those who wait for them. */
const PAUSE_MS = 2;

/** Closings go last, so that no month closes on figures that are still to be recomputed. */
const nextChore = ({ db }: Scope): Promise<Row<'backlog'> | undefined> =>
  db
    .selectFrom('backlog')
    .selectAll()
    .whereRef('next_day', '<=', 'last_day')
    .orderBy(sql`kind like 'closing%'`)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();

function stepOf({ services }: Scope, { kind }: Chore): Step {
  const [step] = services.listeners.flatMap(({ steps }) => steps?.[kind] ?? []);
  if (!step) throw new Error(`No listener has the step for ${kind}`);
  return step;
}

/** Stores how far it got with what it did. The lock makes several processes take turns. */
async function runBatch(opened: Scope): Promise<void> {
  const { db } = opened;
  await lockAllHours(opened);
  // It may have changed while this waited for the lock.
  const scope = { ...opened, zone: (await readSetting(db, 'time_zone')) ?? opened.zone };
  const until = performance.now() + BATCH_MS;
  for (let chore = await nextChore(scope); chore; chore = await nextChore(scope)) {
    const { next_day } = await stepOf(scope, chore)(scope, chore);
    await db.updateTable('backlog').set({ next_day }).where('id', '=', chore.id).execute();
    if (performance.now() > until) return;
  }
  // Finished chores stay until now, as the measure of progress.
  await db.deleteFrom('backlog').execute();
}

export async function workOffBacklog(app: App, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await hasBacklog(await app.read()))) {
    await app.write(runBatch);
    await sleep(PAUSE_MS);
  }
}
