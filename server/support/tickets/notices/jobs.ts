import { HOUR } from '@shared/domain/time';
import type { Job } from '../../../core/jobs';
import type { Scope } from '../../../core/scope';
import { soundAlarms } from './alarms';
import { mailDueNotices } from './mailing';

/** Long enough for someone who was away over a long weekend. */
const KEPT = 4 * 24 * HOUR;

async function dropOldNotices({ db, now }: Scope): Promise<void> {
  await db
    .deleteFrom('ticket_notices')
    .where('mail_at', 'is', null)
    .where('created_at', '<', now - KEPT)
    .execute();
}

export const jobs: Job[] = [
  { name: 'ticket-mail', everySeconds: 15, run: mailDueNotices },
  { name: 'ticket-deadlines', everySeconds: 30, run: soundAlarms },
  { name: 'old-ticket-notices', everySeconds: HOUR, run: (app) => app.write(dropOldNotices) },
];
