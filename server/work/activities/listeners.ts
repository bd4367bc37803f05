import type { Listeners } from '../../core/scope';
import { lockHoursOf } from '../ledger/locks';
import { runningActivity, stopActivity } from './changes';

export const listeners: Listeners = {
  // The user can no longer reach the timer to stop it.
  async userLeftStaff(scope, userId) {
    const running = await runningActivity(scope, await lockHoursOf(scope, userId));
    if (running) await stopActivity(scope, running, scope.now);
  },
};
