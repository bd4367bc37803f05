// A timer that ran in an old backup ends when the backup was made: nothing says that it ran any longer.
// A restore only leaves a note, since stopping one takes the open application's rules.
import { currentInstant, HOUR, type Instant } from '@shared/domain/time';
import type { App } from '../../core/app';
import { readSetting } from '../../core/settings';
import type { Db } from '../../db/database';
import { lockActivity, stopActivity } from '../../work/activities/changes';

declare module '../../core/settings' {
  interface Settings {
    stop_timers_at: Instant;
  }
}

/** Long enough to move an installation without stopping anyone's timer. */
const STILL_RUNNING = HOUR;

const runningTimers = (db: Db): Promise<{ id: number }[]> =>
  db.selectFrom('activities').select('id').where('ended_at', 'is', null).execute();

export async function noteStaleTimers(tx: Db, backedUpAt: Instant): Promise<void> {
  if (currentInstant() - backedUpAt < STILL_RUNNING || (await runningTimers(tx)).length === 0) return;
  await tx
    .insertInto('settings')
    .values({ name: 'stop_timers_at', value: JSON.stringify(backedUpAt) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function stopStaleTimers(app: App): Promise<void> {
  const at = await readSetting((await app.read()).db, 'stop_timers_at');
  if (at === undefined) return;
  await app.write(async (scope) => {
    await scope.db.deleteFrom('settings').where('name', '=', 'stop_timers_at').execute();
    for (const { id } of await runningTimers(scope.db))
      await stopActivity(scope, await lockActivity(scope, id), at);
  });
}
