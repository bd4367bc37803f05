import { HOUR } from '@shared/domain/time';
import type { Job } from '../../core/jobs';
import { lockRecord } from '../../core/records';
import { makeDue } from './changes';

export const jobs: Job[] = [
  {
    name: 'recurring-transactions',
    everySeconds: HOUR,
    run: (app) =>
      app.write(async (scope) => {
        for (const { id } of await scope.db.selectFrom('recurrences').select('id').orderBy('id').execute())
          await makeDue(scope, await lockRecord(scope, 'recurrences', id));
      }),
  },
];
