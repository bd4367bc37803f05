import type { App } from '../../../core/app';
import { findRecord } from '../../../core/records';
import { found } from '../../../core/refusals';
import { idsOf } from '@shared/domain/rows';
import { inBatches } from '../../../db/bulk';
import { takeAlarms } from '../../sla/recompute';
import { noticeDeadline } from './changes';

const TICKETS_AT_ONCE = 50;

/** Tells of each deadline that came near or passed. Any number of processes may run it at once. */
export async function soundAlarms(app: App, stopping?: AbortSignal): Promise<void> {
  const { db, now } = await app.read();
  const due = await db
    .selectFrom('ticket_slas')
    .select('ticket_id as id')
    .where('alarm_at', '<=', now)
    .execute();
  for (const ids of inBatches(idsOf(due), TICKETS_AT_ONCE)) {
    if (stopping?.aborted) return;
    await app.write(async (scope) => {
      for (const alarm of await takeAlarms(scope, ids))
        await noticeDeadline(scope, found(await findRecord(scope, 'tickets', alarm.ticketId)), alarm);
    });
  }
}
