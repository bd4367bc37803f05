import type { Job } from '../../core/jobs';
import { checkMailbox } from './check';
import { MAILBOX_JOB } from './settings';

export const jobs: Job[] = [{ name: MAILBOX_JOB, everySeconds: 60, run: checkMailbox }];
