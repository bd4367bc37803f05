import { idsOf } from '@shared/domain/rows';
import { DAY } from '@shared/domain/time';
import { releaseFiles } from '../../core/files';
import type { Job } from '../../core/jobs';

export const jobs: Job[] = [
  {
    // A logo is uploaded before its form is saved, and the form may never be.
    name: 'unused-logos',
    everySeconds: DAY,
    run: (app) =>
      app.write(async (scope) => {
        const logos = await scope.db
          .selectFrom('files')
          .select('id')
          .where('public', '=', 1)
          .where('created_at', '<', scope.now - DAY)
          .execute();
        await releaseFiles(scope, idsOf(logos));
      }),
  },
];
