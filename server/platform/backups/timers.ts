// A timer that ran in an old backup ends when the backup was made: nothing says that it ran any longer.
// A restore only leaves a note, since stopping one takes the open application's rules.
import { currentInstant, HOUR, type Instant } from '@shared/domain/time';
import type { Db } from '../../db/database';

declare module '../../core/settings' {
  interface Settings {
    stop_timers_at: Instant;
  }
}

/** Long enough to move an installation without stopping anyone's timer. */
const STILL_RUNNING = HOUR;

export const runningTimers = (db: Db): Promise<{ id: number }[]> =>
  db.selectFrom('activities').select('id').where('ended_at', 'is', null).execute();

export async function noteStaleTimers(tx: Db, backedUpAt: Instant): Promise<void> {
  if (currentInstant() - backedUpAt < STILL_RUNNING || (await runningTimers(tx)).length === 0) return;
  await tx
    .insertInto('settings')
    .values({ name: 'stop_timers_at', value: JSON.stringify(backedUpAt) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
