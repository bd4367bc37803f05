import { HOUR } from '@shared/domain/time';
import type { Job } from '../../core/jobs';
import { forgetOldRemovals } from './removed';

export const jobs: Job[] = [
  { name: 'removed-activities', everySeconds: HOUR, run: (app) => app.write(forgetOldRemovals) },
];
