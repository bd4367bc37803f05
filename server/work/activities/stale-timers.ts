import type { App } from '../../core/app';
import { readSetting } from '../../core/settings';
import { runningTimers } from '../../platform/backups/timers';
import { lockActivity, stopActivity } from './changes';

/** Stops the timers that a restore found running in an old backup. */
export async function stopStaleTimers(app: App): Promise<void> {
  const at = await readSetting((await app.read()).db, 'stop_timers_at');
  if (at === undefined) return;
  await app.write(async (scope) => {
    await scope.db.deleteFrom('settings').where('name', '=', 'stop_timers_at').execute();
    for (const { id } of await runningTimers(scope.db))
      await stopActivity(scope, await lockActivity(scope, id), at);
  });
}
