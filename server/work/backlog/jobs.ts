import { BACKLOG_JOB } from '../../core/backlog';
import type { Job } from '../../core/jobs';
import { workOffBacklog } from './run';

export const jobs: Job[] = [{ name: BACKLOG_JOB, everySeconds: 30, run: workOffBacklog }];
