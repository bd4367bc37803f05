import type { App } from '../../core/app';
import { readSetting } from '../../core/settings';
import { recomputeOpenDays } from './recompute';

declare module '../../core/settings' {
  interface Settings {
    /** Left by a migration that comes with new rules for hours. */
    hours_outdated: boolean;
  }
}

/** Brings the open months under this version's rules, once after an upgrade. Says whether it began to. */
export async function recomputeOutdatedHours(app: App): Promise<boolean> {
  if (!(await readSetting((await app.read()).db, 'hours_outdated'))) return false;
  await app.write(async (scope) => {
    await scope.db.deleteFrom('settings').where('name', '=', 'hours_outdated').execute();
    await recomputeOpenDays(scope, {});
  });
  return true;
}
