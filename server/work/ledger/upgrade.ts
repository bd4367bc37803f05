import type { App } from '../../core/app';
import { readSetting } from '../../core/settings';
import { recomputeOpenDays } from './recompute';

declare module '../../core/settings' {
  interface Settings {
    /** Left by a migration that comes with new rules for hours. */
    hours_outdated: boolean;
  }
}

/** Brings the open months under this version's rules, once after an upgrade. */
export async function recomputeOutdatedHours(app: App): Promise<void> {
  if (!(await readSetting((await app.read()).db, 'hours_outdated'))) return;
  await app.write(async (scope) => {
    await scope.db.deleteFrom('settings').where('name', '=', 'hours_outdated').execute();
    await recomputeOpenDays(scope, {});
  });
}
