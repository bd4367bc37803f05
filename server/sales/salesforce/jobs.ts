import type { Job } from '../../core/jobs';
import { SYNC_JOB } from './runs';
import { runQueuedSync } from './sync';

export const jobs: Job[] = [{ name: SYNC_JOB, everySeconds: 60, run: runQueuedSync }];
