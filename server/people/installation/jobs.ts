import { DAY, HOUR } from '@shared/domain/time';
import type { Job } from '../../core/jobs';

const REPLY_RETENTION = 30 * DAY;

export const jobs: Job[] = [
  {
    name: 'housekeeping',
    everySeconds: HOUR,
    async run(app) {
      await app.services.blobs.sweep('exports', HOUR * 1000);
      await app.services.blobs.sweep('retired', DAY * 1000);
      await app.optimize('routine');
      await app.write(async ({ db, now }) => {
        await db.deleteFrom('sessions').where('expires_at', '<=', now).execute();
        await db.deleteFrom('throttles').where('expires_at', '<=', now).execute();
        for (const table of ['idempotent_replies', 'write_keys', 'edit_locks'] as const)
          await db
            .deleteFrom(table)
            .where('created_at', '<', now - REPLY_RETENTION)
            .execute();
      });
    },
  },
];
