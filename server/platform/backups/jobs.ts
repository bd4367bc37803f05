import { MINUTE } from '@shared/domain/time';
import type { Job } from '../../core/jobs';

export const jobs: Job[] = [
  {
    name: 'daily-backup',
    everySeconds: 15 * MINUTE,
    async run(app, stopping) {
      if (app.services.backups.isDaily) await (await import('./daily')).backUpIfDue(app, stopping);
    },
  },
];
